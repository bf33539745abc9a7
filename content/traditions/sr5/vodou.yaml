name: Vodou
drainAttribute: Charisma
spirits: { combat: Guardian, detection: Water, health: Man, illusion: Guidance, manipulation: Task }
possession: true
