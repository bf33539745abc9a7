question: What is the Ob of the Tax?
reading: The spell’s own Ob plus lynchpins. A success is never taxed.
why: The source counts lynchpins and no other penalty, and its Tax replaces the usual one.
other: The Tax uses the test’s whole Ob, doubling included.
