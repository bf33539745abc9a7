name: Black Magic
drainAttribute: Charisma
spirits: [Fire, Water, Earth, Air, Man]
