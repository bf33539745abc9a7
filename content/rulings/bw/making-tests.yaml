question: Are the tests to make a device open-ended?
reading: Our odds treat neither as open-ended. A failed extraction adds +1 Ob, and the work goes on.
why: The source says so only of Conjuration, and calls the extraction a linked test.
other: A sorcerous skill used here is open-ended, which makes the odds better.
