title: Opposed test
summary: A test in which both sides roll, and compare their results.
aliases: [versus test]
systems: [sr6, sr5, sr4, pdq, bw]
rule: /sr6/dice-tests/#opposed-tests
