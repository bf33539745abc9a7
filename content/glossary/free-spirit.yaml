title: Free spirit
summary: A spirit that stays in the world with no master.
systems: [sr6, pdq]
rule: /sr6/free-spirits/
