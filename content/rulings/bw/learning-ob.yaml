question: What changes the Ob to learn a spell?
reading: Having no conduit doubles the base Ob. A caret then adds 1, even to a spell that uses a stat.
why: It is a Conjuration test like any other, and the source calls that Ob a base.
other: A spell that uses a stat is always Ob $bw.statLearningOb.
