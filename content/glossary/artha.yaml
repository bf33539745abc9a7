title: Artha
summary: Points earned in play, and spent to add or reroll dice.
aliases: [Fate, Persona, Deeds]
systems: [bw]
rule: /bw/dice-tests/#artha
