name: Rastafarian
drainAttribute: Intuition
spirits: [Man, Beasts, Plant, Water, Guidance]
