name: Chaos Magic
drainAttribute: Logic
spirits: [Fire, Air, Earth, Man, Water]
