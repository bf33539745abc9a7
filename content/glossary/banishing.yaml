title: Banishing
summary: Stripping a spirit of its services to send it away.
systems: [sr6, sr5, sr4, pdq]
rule: /sr6/banishing/
