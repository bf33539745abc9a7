name: Hermetic
drainAttribute: Logic
spirits: [Fire, Air, Man, Water, Earth]
