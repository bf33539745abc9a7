question: Does a rerolled 6 earn another die?
reading: After a Deed, yes. After Fate, no.
why: A Deed rolls the same open-ended test’s dice again. Most tools that we checked give Fate’s die no extra roll.
other: Both rerolls earn extra dice, or neither does.
