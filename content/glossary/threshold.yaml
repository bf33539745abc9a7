title: Threshold
summary: The number of hits that a test needs.
systems: [sr6, sr5, sr4]
rule: /sr6/dice-tests/#extended-tests
