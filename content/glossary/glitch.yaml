title: Glitch
summary: A mishap from 1s on more than half the dice, or in SR4 at least half. With no hits it is critical.
systems: [sr6, sr5, sr4]
rule: /sr6/dice-tests/#glitches
