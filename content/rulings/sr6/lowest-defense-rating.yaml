question: Can a Defense Rating fall below 1?
reading: No, it stops at 1. Initiative follows its formula unchanged.
why: Defense Rating comes from Body, which stops at 1.
other: The formula stands, so a Force 1 air spirit has −1.
