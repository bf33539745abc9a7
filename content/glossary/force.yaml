title: Force
summary: A spirit’s power, chosen when it is summoned.
systems: [sr6, sr5, sr4]
rule: /sr6/summoning/
