question: What if the spell’s Ob is the target’s stat?
reading: Enter the Ob that you face. Summoning takes $bw.statHours hours unless you set another time.
why: The target is unknown when you hang the spell. The source uses 5 for such a spell elsewhere.
other: The hours equal the stat of the target that you expect.
