title: Presence
summary: The space around a caster, out to as many paces as their Will.
systems: [bw]
rule: /bw/sustainers/#using
