name: Qabbalism
drainAttribute: Logic
spirits: { combat: Air, detection: Earth, health: Fire, illusion: Water, manipulation: Task }
possession: true
