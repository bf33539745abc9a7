title: Ob
summary: The number of successes that a test needs.
aliases: [obstacle]
systems: [bw]
rule: /bw/dice-tests/#obstacles
