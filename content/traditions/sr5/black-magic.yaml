name: Black Magic
drainAttribute: Charisma
spirits: { combat: Fire, detection: Water, health: Earth, illusion: Air, manipulation: Man }
