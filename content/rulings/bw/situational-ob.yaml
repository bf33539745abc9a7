question: What do situational penalties do?
reading: "They make three outcomes: failed, cast but missed, and hit. A hit’s margin counts from the raised Ob."
why: The source has a spell that is cast and still misses.
other: They add to the Ob like any penalty, so a miss is a failure.
