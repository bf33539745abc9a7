title: BWG
summary: Burning Wheel Gold, the core rulebook.
systems: [bw]
rule: /bw/dice-tests/#abbreviations
