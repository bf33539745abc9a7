title: rps
summary: The points that buy gear, spells and relationships at character creation.
aliases: [resource points]
systems: [bw]
rule: /bw/gifts/#spell-prices
