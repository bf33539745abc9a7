title: Spirit Index in SR5
summary: "We don’t cover SR5’s Spirit Index, Astral Reputation or testing the leash."
aliases: [Spirit Index, Astral Reputation, Wild Index, testing the leash]
systems: [sr5]
nearest: [/sr6/spirit-etiquette/]
