title: Antecedent
summary: A magical being’s trait, extracted to power a device.
systems: [bw]
rule: /bw/vessels-and-antecedents/
