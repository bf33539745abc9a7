name: Qabbalistic
drainAttribute: Logic
spirits: [Air, Earth, Fire, Water, Task]
