question: Does a fire Engulf add 2 to its damage?
reading: No. It deals the base damage, and Burning.
why: Printings differ on the bonus, so we show what they agree on.
other: It deals Magic + 2, as the other elements do.
