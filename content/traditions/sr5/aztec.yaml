name: Aztec
drainAttribute: Charisma
spirits: { combat: Guardian, detection: Fire, health: Plant, illusion: Water, manipulation: Beasts }
