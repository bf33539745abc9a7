question: Does a failed roll still cause Drain?
reading: Yes, and you have no successes to cancel it.
why: Drain comes from the GM’s roll, which does not depend on yours.
other: A failure costs nothing.
