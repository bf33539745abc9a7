title: Limit
summary: The most hits that a roll may count.
systems: [sr5]
rule: /sr5/summoning/
