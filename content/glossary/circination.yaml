title: Circination
summary: The skill of drawing magic circles.
systems: [bw]
rule: /bw/circination/
