title: Conduit
summary: A conjurer’s tool-kit, without which the base Ob doubles.
systems: [bw]
rule: /bw/conduits/
