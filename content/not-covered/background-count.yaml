title: Background count
summary: "We don’t cover background count, or what it does to a spirit or to its summoner’s dice."
aliases: [mana ebb, mana void, mana warp, mana storm, aspected domain, astral pollution, acclimation, Mana Static]
systems: [sr6, sr5, sr4]
