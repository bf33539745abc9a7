title: Multiplier
summary: A device that widens the spells of one element.
systems: [bw]
rule: /bw/multipliers/
