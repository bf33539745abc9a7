name: Islam
drainAttribute: Logic
spirits: { combat: Guardian, detection: Earth, health: Plant, illusion: Air, manipulation: Fire }
