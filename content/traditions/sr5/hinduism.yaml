name: Hinduism
drainAttribute: Logic
spirits: { combat: Beasts, detection: Water, health: Plant, illusion: Air, manipulation: Earth }
