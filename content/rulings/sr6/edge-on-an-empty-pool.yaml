question: Do penalties beyond the size of a pool eat its Edge dice?
reading: No. The pool stops at 0, and then Edge is added.
why: The sources are silent, and a pool can’t hold fewer than no dice.
other: Add Edge first, then take off every penalty.
