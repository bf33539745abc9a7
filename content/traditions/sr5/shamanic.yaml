name: Shamanic
drainAttribute: Charisma
spirits: { combat: Beasts, detection: Water, health: Earth, illusion: Air, manipulation: Man }
