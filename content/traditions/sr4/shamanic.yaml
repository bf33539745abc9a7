name: Shamanic
drainAttribute: Charisma
spirits: [Beasts, Water, Earth, Air, Man]
