title: Margin
summary: Successes beyond the Ob.
systems: [bw]
rule: /bw/dice-tests/#obstacles
