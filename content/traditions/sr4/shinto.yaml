name: Shinto
drainAttribute: Charisma
spirits: [Air, Water, Plant, Beasts, Man]
