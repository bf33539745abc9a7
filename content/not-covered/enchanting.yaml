title: Alchemy and making foci
summary: "We don’t cover alchemy, harvesting reagents, or making, buying and bonding a focus."
aliases: [alchemy, alchemical preparation, enchanting, artificing, bond a focus, focus addiction, focus cost, harvest reagents, talismonger, spirit focus]
systems: [sr6, sr5, sr4]
books:
  sr5: The core rulebook, p. 304 for alchemy and p. 316 for reagents
