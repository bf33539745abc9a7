name: Islamic
drainAttribute: Logic
spirits: [Guardian, Earth, Plant, Air, Fire]
