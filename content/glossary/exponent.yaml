title: Exponent
summary: The rating of a stat or skill, which is the number of dice that it rolls.
systems: [bw]
rule: /bw/dice-tests/
