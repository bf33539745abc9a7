name: Wicca (Gardnerian)
drainAttribute: Logic
spirits: [Fire, Water, Plant, Air, Earth]
