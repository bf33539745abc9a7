title: Drain attribute
summary: The attribute that your tradition adds to Willpower to resist Drain.
systems: [sr6, sr5, sr4]
rule: /sr6/drain/#resisting
