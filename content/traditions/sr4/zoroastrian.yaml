name: Zoroastrian
drainAttribute: Logic
spirits: [Guardian, Fire, Earth, Water, Man]
