question: Which dice count towards a glitch when I use Edge?
reading: The first roll of the pool, Edge dice included. Rerolls, exploded dice and an automatic hit change nothing.
why: The reroll is barred after a glitch, so the glitch must already be settled by then.
other: Judge the dice as they finally lie.
