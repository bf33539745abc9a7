name: Norse
drainAttribute: Logic
spirits: { combat: Guardian, detection: Earth, health: Plant, illusion: Air, manipulation: Fire }
singleSource: true
