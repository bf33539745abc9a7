question: Does a knocked-out conjurer still roll to keep an ally?
reading: Yes, with the wound modifier of the full monitor.
why: The test is opposed on both occasions, and neither edition makes an exception for wounds.
other: The roll ignores wounds, or the ally is unopposed.
