name: Egyptian
drainAttribute: Intuition
spirits: { combat: Fire, detection: Earth, health: Air, illusion: Guidance, manipulation: Water }
possession: true
