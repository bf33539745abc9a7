title: Runner Type
summary: What kind of runner you are. Its rank is the TN of the GM’s Drain roll.
systems: [pdq]
rule: /pdq/spellcasting/
