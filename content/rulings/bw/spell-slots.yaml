question: Do shade and several Matrices all add up?
reading: "Yes: Perception − 1, + $bw.greySlots if grey or + $bw.whiteSlots if white, + the slots of every Matrix."
why: The source sets no limit on Matrices.
other: Only one Matrix counts.
