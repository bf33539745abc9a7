name: Obeah
drainAttribute: Charisma
spirits: { combat: Fire, detection: Water, health: Man, illusion: Guidance, manipulation: Task }
singleSource: true
