name: Voodoo
drainAttribute: Charisma
spirits: [Guardian, Water, Man, Guidance, Task]
