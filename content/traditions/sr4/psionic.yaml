name: Psionic
drainAttribute: Intuition
spirits: [Fire, Air, Man, Guidance, Task]
