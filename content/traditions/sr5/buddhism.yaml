name: Buddhism
drainAttribute: Intuition
spirits: { combat: Air, detection: Guidance, health: Earth, illusion: Fire, manipulation: Water }
