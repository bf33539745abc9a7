question: What does a spirit roll for a Close Combat attack?
reading: Close Combat + Agility. The pools shown leave out specializations.
why: One source pairs the skill with Agility, and we could not cross-check it. None of ours says what a specialization adds.
other: Your book may pair the skill differently for some attacks.
