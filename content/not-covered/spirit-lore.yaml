title: Lore and roleplaying spirits
summary: "We give rules, and not what spirits look like, know or want, or how to play one at the table."
aliases: [roleplay, spirit personality, spirit appearance, spirit lore, spirit flavor]
systems: [sr6, sr5, sr4]
nearest: [/sr6/spirit-etiquette/, /sr5/powers/sapience/]
