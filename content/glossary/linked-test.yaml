title: Linked test
summary: A test that gives the next +1D if you beat its Ob, or +1 Ob if you fail.
systems: [bw]
rule: /bw/dice-tests/#linked-tests
