name: Druidic
drainAttribute: Intuition
spirits: [Beasts, Water, Plant, Air, Earth]
