title: Net hits
summary: Your hits less the other side’s.
systems: [sr6, sr5, sr4]
rule: /sr6/dice-tests/#opposed-tests
