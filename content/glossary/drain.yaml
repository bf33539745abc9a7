title: Drain
summary: "The toll that magic takes on its user: boxes of damage, or in PDQ downshifts."
systems: [sr6, sr5, sr4, pdq]
rule: /sr6/drain/
