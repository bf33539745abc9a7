title: Die of Fate
summary: One d6 rolled for luck. The thing happens on a 1.
aliases: [DoF]
systems: [bw]
rule: /bw/dice-tests/#abbreviations
