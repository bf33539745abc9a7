question: How many Drain hits can I buy from my ally?
reading: Any number, after you roll, at one box each.
why: The source gives a price for one hit, and sets neither a cap nor a moment.
other: One hit a spell, or you must decide before rolling.
