question: Are these the steps of the SR4 sheets?
reading: Yes, put back in order, with Magic + skill and the doubled hits restored.
why: Our copy runs backwards and has gaps. Public character tools supply the lost steps. We also read “Aztech” as Aztec.
other: As it stands, the copy never starts the pool or the Drain Value.
