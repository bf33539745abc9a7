name: Path of the Wheel
drainAttribute: Charisma
spirits: { combat: Earth, detection: Guidance, health: Air, illusion: Water, manipulation: Fire }
