title: Extended test
summary: Repeated rolls, each a die smaller, whose hits add up to a threshold.
systems: [sr6, sr5]
rule: /sr6/dice-tests/#extended-tests
