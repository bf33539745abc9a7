question: How does the Mental limit apply?
reading: You enter it, and it caps the hits of each roll.
why: The source names the limit but not how to work it out.
other: It caps the total of an extended test.
