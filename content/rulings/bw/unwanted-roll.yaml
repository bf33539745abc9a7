question: What is rolled for an Unwanted Summoning?
reading: Plain 2d6. We show the result beside the failed spell’s Ob, for the GM to moderate.
why: The source calls it both 2d6 and a Die of Fate, but its table runs from 2 to 12.
other: The spell’s Ob caps or changes the roll.
