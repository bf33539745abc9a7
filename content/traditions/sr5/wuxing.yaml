name: Wuxing
drainAttribute: Logic
spirits: { combat: Fire, detection: Earth, health: Plant, illusion: Water, manipulation: Guidance }
