title: Possession and Inhabitation in SR5 and SR4
summary: "We don’t cover how a spirit takes over a body or an object in SR5 or SR4, or the stats of the two together."
aliases: [possession, possess, possessed, possession spirit, possession tradition, vessel, prepared vessel, flesh form, hybrid form, loa, Inhabitation, merge]
systems: [sr5, sr4]
books:
  sr5: Street Grimoire, p. 197 for Possession and p. 195 for Inhabitation
  sr4: Street Magic, p. 100, for Inhabitation
nearest: [/sr6/powers/possession/, /sr5/traditions/, /sr4/traditions/]
