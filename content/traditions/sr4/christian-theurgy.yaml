name: Christian Theurgy
drainAttribute: Charisma
spirits: [Fire, Water, Air, Earth, Guidance]
