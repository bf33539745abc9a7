name: Psionic
drainAttribute: Intuition
spirits: { combat: Fire, detection: Air, health: Man, illusion: Guidance, manipulation: Task }
possession: true
singleSource: true
