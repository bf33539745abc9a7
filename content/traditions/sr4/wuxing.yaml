name: Wuxing
drainAttribute: Logic
spirits: [Fire, Earth, Plant, Water, Guidance]
