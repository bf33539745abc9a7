title: Edge
summary: "Luck: an attribute, and points spent to boost a test."
systems: [sr6]
rule: /sr6/dice-tests/#edge-boosts
