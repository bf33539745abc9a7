name: Wicca, Goddess
drainAttribute: Intuition
spirits: { combat: Fire, detection: Water, health: Plant, illusion: Air, manipulation: Earth }
