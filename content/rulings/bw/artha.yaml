question: In what order is artha spent?
reading: Persona and a doubling Deed before the roll, then a rerolling Deed, then Fate on any one failed die, extra dice included.
why: Dice must be added before they are rolled, and Fate does most good last.
other: Fate comes first, or only on the original dice.
