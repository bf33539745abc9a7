name: Hermetic
drainAttribute: Logic
spirits: { combat: Fire, detection: Air, health: Man, illusion: Water, manipulation: Earth }
