title: Quality
summary: Anything that a character is ranked in, from Poor to Master.
systems: [pdq]
rule: /pdq/qualities/
