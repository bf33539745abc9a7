title: Downshift
summary: One step down the rank chart, and the form that Drain takes.
systems: [pdq]
rule: /pdq/qualities/#ranks
