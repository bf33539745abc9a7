title: Tradition
summary: A magician’s school of belief, which sets their Drain attribute.
systems: [sr6, sr5, sr4]
rule: /sr5/traditions/
