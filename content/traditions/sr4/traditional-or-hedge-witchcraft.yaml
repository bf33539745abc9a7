name: Traditional or Hedge Witchcraft
drainAttribute: Intuition
spirits: [Earth, Water, Plant, Air, Task]
