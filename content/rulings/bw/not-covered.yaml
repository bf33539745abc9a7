question: Where are the Spell List, Breath, Abjuration, counter-spells and Old World obstacles?
reading: They are not covered. For Old World summoning, see BWC p. 324 onward.
why: The source names them and gives no rules for them.
other: Borrow the base game’s spells and numbers.
