name: Wicca, Gardnerian
drainAttribute: Logic
spirits: { combat: Fire, detection: Water, health: Plant, illusion: Air, manipulation: Earth }
