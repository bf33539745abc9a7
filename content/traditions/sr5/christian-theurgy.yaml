name: Christian Theurgy
drainAttribute: Charisma
spirits: { combat: Fire, detection: Water, health: Air, illusion: Earth, manipulation: Guidance }
