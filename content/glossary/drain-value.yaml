title: Drain Value
summary: The boxes of Drain that you face before resisting. For an attack, DV is Damage Value.
aliases: [DV]
systems: [sr6, sr5, sr4]
rule: /sr6/drain/#resisting
