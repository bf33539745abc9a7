title: Matrix
summary: A device that holds more hung spells.
systems: [bw]
rule: /bw/matrices/
