title: BWC
summary: The Burning Wheel Codex, a book of further rules.
aliases: [Codex]
systems: [bw]
rule: /bw/dice-tests/#abbreviations
