question: Is the Drain of an ally’s break for freedom Stun or Physical?
reading: "As for summoning in that edition: Physical in SR5 when Force is above Magic, and in SR6 when the boxes left are."
why: Both sources give only its value.
other: It is always Stun.
