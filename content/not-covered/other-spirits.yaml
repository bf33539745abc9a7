title: Wild spirits and other critters
summary: "We give ten types of spirit in each edition. Wild spirits, other types and paranormal animals are not covered."
aliases: [wild spirit, fae, faerie, ghost, dragon, vampire, ghoul, hellhound, paracritter, vehicle spirit, nature spirit, calling ritual, homebrew spirit]
systems: [sr6, sr5, sr4]
nearest: [/sr6/spirits/, /sr5/spirits/, /sr4/spirits/]
