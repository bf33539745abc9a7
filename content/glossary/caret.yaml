title: Caret
summary: A ^ after a spell’s Ob, meaning that extra successes can raise its effect.
systems: [bw]
rule: /bw/hanging-spells/#margin
