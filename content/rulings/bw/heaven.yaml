question: Is Conjuration impossible in Heaven?
reading: Not quite. Spells hung outside can’t be cast there, and preparing one there doubles the Ob.
why: The source first rules it out, then gives a penalty for trying.
other: No Conjuration works there at all.
