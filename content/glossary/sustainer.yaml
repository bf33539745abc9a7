title: Sustainer
summary: A device that keeps one spell going for you.
systems: [bw]
rule: /bw/sustainers/
