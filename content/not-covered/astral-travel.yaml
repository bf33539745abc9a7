title: Astral projection and the metaplanes
summary: "We don’t cover a magician’s astral travel, reading auras, or quests to the metaplanes."
aliases: [astral projection, assensing table, astral signature, astral tracking, metaplanar quest, astral quest, visit a metaplane, Dweller on the Threshold, assensing, track a summoner, trace a spirit, astral speed]
systems: [sr6, sr5, sr4]
books:
  sr5: The core rulebook, pp. 312–313, for astral perception and projection
