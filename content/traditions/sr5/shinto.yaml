name: Shinto
drainAttribute: Charisma
spirits: { combat: Air, detection: Water, health: Plant, illusion: Beasts, manipulation: Man }
