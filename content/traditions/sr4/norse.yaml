name: Norse
drainAttribute: Charisma
spirits: [Guardian, Water, Fire, Air, Earth]
