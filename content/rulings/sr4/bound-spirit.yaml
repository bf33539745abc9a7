question: Do the binder’s hits add to the Drain of banishing?
reading: Yes. The binder’s Magic dice count as the spirit’s.
why: The sheet adds those hits to the spirit’s before anything uses the total.
other: Only the hits of the Force dice cause Drain.
