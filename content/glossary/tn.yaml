title: TN
summary: The total that 2d6 plus a modifier must reach.
aliases: [target number]
systems: [pdq]
rule: /pdq/qualities/#ranks
