name: Aztec
drainAttribute: Charisma
spirits: [Guardian, Fire, Plant, Water, Beasts]
