title: Hit
summary: A die that shows $sr.lowestHit or 6.
systems: [sr6, sr5, sr4]
rule: /sr6/dice-tests/#hits
