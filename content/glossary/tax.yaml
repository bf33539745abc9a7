title: Tax
summary: A test that costs a die of a stat for each success you fall short. Going below zero is overtax.
aliases: [overtax]
systems: [bw]
rule: /bw/failed-castings/#tax
