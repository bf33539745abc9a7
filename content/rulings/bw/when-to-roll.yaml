question: When is the test rolled?
reading: The Ob and dice are fixed when you hang the spell. You roll, and spend the margin, when you release it.
why: The source first has you roll on summoning, then moves the roll to the release.
other: You roll and spend the margin as you hang it.
