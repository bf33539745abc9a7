title: Forte
summary: The stat for stamina, taxed by sustaining spells.
systems: [bw]
rule: /bw/sustaining-spells/
