question: What do the Ob ranges of a Matrix and a Multiplier allow?
reading: A Matrix is Ob $bw.obPerMatrixSlot for each slot, with nothing between. A Multiplier adds Ob − $bw.multiplierBaseOb levels, and stops at the top of the scale.
why: The source lists only those steps, and its scale ends at tens of miles.
other: The scale goes on, tenfold with each level.
