name: Aboriginal
drainAttribute: Charisma
spirits: { combat: Beasts, detection: Earth, health: Plant, illusion: Guidance, manipulation: Air }
singleSource: true
