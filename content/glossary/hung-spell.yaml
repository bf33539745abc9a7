title: Hung spell
summary: A spell summoned ahead of time, and held for release.
systems: [bw]
rule: /bw/hanging-spells/
