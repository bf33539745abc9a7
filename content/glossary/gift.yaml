title: Gift
summary: The trait, in one of four kinds, that lets a conjurer cast spells.
aliases: [Gifted]
systems: [bw]
rule: /bw/gifts/
