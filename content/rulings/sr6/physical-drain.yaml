question: Is Drain Physical by its value, or by what is left?
reading: By the boxes left after you resist.
why: "The banishing rule speaks of the final Drain, and says that summoning works the same way. It matters: at Force 8, with Magic 6 and 11 Drain dice, the chance of Physical Drain is 2.4% by our reading and 25.7% by the other."
other: Compare the Drain Value with Magic before resisting.
