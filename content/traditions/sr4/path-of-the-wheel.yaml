name: Path of the Wheel
drainAttribute: Charisma
spirits: [Earth, Guidance, Air, Water, Fire]
