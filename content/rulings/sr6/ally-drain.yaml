question: Which way round is “two-for-one” for Physical Drain?
reading: The ally takes $sr6.allyBoxesPerPhysical boxes for each Physical box that it spares you.
why: Stun passes box for box, and Physical Drain should not be the cheaper one to shed.
other: Each box that the ally takes spares you two.
