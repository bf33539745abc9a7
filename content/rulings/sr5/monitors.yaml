question: How do monitors and wounds work in SR4 and SR5?
reading: As in SR6, but we don’t work out death. A knock-out is shown beside a result and does not cancel it, though one between summoning and binding ends the ally ritual.
why: Our sources for these editions leave them out.
other: A knock-out also sends a summoned spirit home, as in SR6.
