question: How many services does a spirit owe?
reading: One, plus one for each success that you did not spend on Drain.
why: A spell gets only its unspent successes, and summoning follows spells.
other: Successes spent on Drain earn services as well.
