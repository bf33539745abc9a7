question: Which stat does this Tax lower?
reading: Will, unless you switch to Forte. At exactly 0 you pass out unhurt. Each die below deals the spell’s Ob, without lynchpins. The test is not open-ended.
why: The source calls the test Will-based, and says no more.
other: You roll Will but lose Forte, the stat that Tax lowers in the base game.
