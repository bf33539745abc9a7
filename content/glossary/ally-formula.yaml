title: Ally formula
summary: "The design of an ally spirit: its Force, forms, powers, skills and spells."
systems: [sr6, sr5]
rule: /sr6/ally-formula/
