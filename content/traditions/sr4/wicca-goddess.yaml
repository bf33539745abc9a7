name: Wicca (Goddess)
drainAttribute: Intuition
spirits: [Fire, Water, Plant, Air, Earth]
