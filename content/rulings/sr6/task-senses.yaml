question: Which Enhanced Senses does a task spirit get?
reading: Hearing and smell, and either low-light or thermographic vision.
why: The source lists four senses, with an “or” between the two kinds of vision.
other: It gets just one of the four.
