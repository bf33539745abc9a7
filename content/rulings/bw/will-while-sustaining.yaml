question: Do you roll the Will dice that sustain spells?
reading: No. Each spell sustained in your mind leaves one die fewer for Will tests, and counts as lost when judging overtax. So you must keep one die free.
why: The source says that a spell takes up a die, and likens that to Tax.
other: Will only limits how many spells you sustain.
