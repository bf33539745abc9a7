question: Are Hermitage, the Hermit’s Gift, the Gift of the Wise and the Gift of Asceticism the same?
reading: Yes, they are one Gift.
why: The source has four Gifts, and uses all of these names for the third.
other: Asceticism is a fifth Gift, with no rules but its failure.
