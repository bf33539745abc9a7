question: When is binding Drain Physical?
reading: When the Force is above your Magic, as for summoning.
why: We infer it. Our sources give the value of this Drain but not its type.
other: It is always Stun.
