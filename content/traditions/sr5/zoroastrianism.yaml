name: Zoroastrianism
drainAttribute: Logic
spirits: { combat: Man, detection: Water, health: Fire, illusion: Air, manipulation: Plant }
