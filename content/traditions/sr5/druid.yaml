name: Druid
drainAttribute: Intuition
spirits: { combat: Beasts, detection: Water, health: Plant, illusion: Air, manipulation: Earth }
