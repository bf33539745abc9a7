title: Hit
summary: A die that shows $sr.lowestHit or 6.
systems: [sr6]
rule: /sr6/dice-tests/#hits
