name: Aboriginal
drainAttribute: Charisma
spirits: [Beasts, Earth, Plant, Guidance, Air]
