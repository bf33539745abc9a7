name: Sioux
drainAttribute: Intuition
spirits: { combat: Beasts, detection: Plant, health: Fire, illusion: Air, manipulation: Guardian }
