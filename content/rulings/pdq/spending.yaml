question: How are successes spent?
reading: As you choose, and each buys one thing. The odds assume that you cancel Drain first.
why: The post leaves the split to the player, so an average has to assume one.
other: A success both cancels Drain and counts for the result.
