question: Are these the steps of the SR4 sheets?
reading: Yes, put back in order. We restored adding Magic and skill and doubling the spirit’s hits, and read “Aztech” as Aztec.
why: Our copy runs backwards and has gaps. Public character tools supply the lost steps.
other: As it stands, the copy never starts the pool or the Drain Value.
