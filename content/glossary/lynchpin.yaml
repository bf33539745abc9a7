title: Lynchpin
summary: +1 Ob on a hung spell, to release it one action sooner.
aliases: [linchpin]
systems: [bw]
rule: /bw/hanging-spells/#lynchpins
