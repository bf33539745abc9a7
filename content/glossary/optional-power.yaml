title: Optional power
summary: A power chosen at summoning, one for each $sr6.forcePerOptionalPower full points of Force.
systems: [sr6]
rule: /sr6/spirits/#optional-powers
