question: What does an SR5 ally resist Drain with?
reading: Force × $sr5.allyDrainDicePerForce dice. You tell the calculator whether the Drain is Physical.
why: Drain is resisted with two attributes, and each of the ally’s equals its Force. Our sources don’t cover when a spell’s Drain is Physical.
other: It uses your Drain pool.
