title: Ally spirit
summary: A lasting companion spirit, designed by its conjurer and paid for in Karma.
systems: [sr6, sr5]
rule: /sr6/ally-spirits/
