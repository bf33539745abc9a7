title: True name
summary: The arcane formula for a free spirit’s whole nature. Whoever holds it can command the spirit.
systems: [sr6]
rule: /sr6/true-names/
