question: Which Force sets the test, site and reagents of a Ritual of Change?
reading: The one that the ally has before the ritual.
why: Its Force changes only when the ritual is complete.
other: The Force that it is being raised to.
