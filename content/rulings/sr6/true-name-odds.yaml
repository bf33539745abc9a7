question: What do the chance and time for a true name count?
reading: The time is that of an attempt that succeeds. Designing must also get through every Logic roll without a glitch.
why: Any glitch ruins a designed formula. The source names none for the other tests.
other: Time counts failures too, or glitches matter in every test.
