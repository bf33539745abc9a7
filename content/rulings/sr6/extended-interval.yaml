question: Does an extended test that “takes 1 day” take a day in all?
reading: No, a day a roll. The pool shrinks as usual, which puts high thresholds out of reach. A switch keeps it steady.
why: An extended test needs an interval, and no other is given.
other: The whole test fits in one day, or the pool never shrinks.
