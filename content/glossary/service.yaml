title: Service
summary: One task that a spirit owes its summoner.
systems: [sr6, pdq]
rule: /sr6/services/
