title: Spellcasting
summary: "We don’t cover Shadowrun’s spells: casting them, their Drain, counterspelling or ritual spellcasting."
aliases: [spell list, spell Drain, cast a spell, best spells, sorcery, ritual spellcasting, dispelling, overcasting a spell, sustaining focus, Levitate, Control Thoughts, Fireball spell, direct and indirect spells, learn a spell, counterspelling]
systems: [sr6, sr5, sr4]
books:
  sr6: The core rulebook, p. 143, for counterspelling
  sr5: The core rulebook, from p. 281
nearest: [/sr6/powers/innate-spell/, /sr5/powers/innate-spell/, /sr4/powers/innate-spell/]
