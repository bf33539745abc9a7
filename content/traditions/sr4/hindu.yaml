name: Hindu
drainAttribute: Logic
spirits: [Beasts, Water, Plant, Air, Fire]
