name: Chaos Magic
drainAttribute: Intuition
spirits: { combat: Fire, detection: Air, health: Earth, illusion: Man, manipulation: Water }
