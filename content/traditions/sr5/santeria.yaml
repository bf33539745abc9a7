name: Santeria
drainAttribute: Intuition
spirits: { combat: Guidance, detection: Guardian, health: Earth, illusion: Man, manipulation: Water }
possession: true
singleSource: true
