name: Egyptian
drainAttribute: Intuition
spirits: [Fire, Earth, Air, Guidance, Water]
