title: Open-ended
summary: A test in which each 6 earns another die.
systems: [bw]
rule: /bw/dice-tests/#open-ended
