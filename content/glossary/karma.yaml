title: Karma
summary: Experience points, which also pay for an ally.
systems: [sr6, sr5]
rule: /sr6/ally-formula/
