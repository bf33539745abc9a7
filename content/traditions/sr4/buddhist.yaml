name: Buddhist
drainAttribute: Intuition
spirits: [Air, Guidance, Earth, Fire, Water]
