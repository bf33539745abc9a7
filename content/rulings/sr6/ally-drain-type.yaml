question: Can passing boxes to an ally turn Physical Drain into Stun?
reading: No. Resist, settle the type, then pass boxes. They stay that type for both of you.
why: The rate of exchange depends on the type, so the type has to come first.
other: Only the boxes that you keep are compared with your Magic.
