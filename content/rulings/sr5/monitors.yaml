question: How do SR4 and SR5 wounds work?
reading: As in SR6, without death. A knock-out cancels no result, but one before the binding ends an ally ritual.
why: Our sources for these editions leave out monitors and wounds. We show a knock-out beside the result, and don’t work out death.
other: A knock-out also sends a summoned spirit home, as in SR6.
