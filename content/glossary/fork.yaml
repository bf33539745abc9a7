title: FoRK
summary: A related skill of your own that adds a die to a test, or two at exponent 7 or more.
aliases: [Field of Related Knowledge]
systems: [bw]
rule: /bw/dice-tests/#forks-and-help
