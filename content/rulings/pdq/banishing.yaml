question: How much does a banishing do?
reading: Each side rolls 2d6 once. The gap is your Drain, the services removed, or the damage to a free spirit. A tie does nothing.
why: The post calls it a combat roll, and in PDQ combat the gap is the damage.
other: Each exchange won removes a single service.
