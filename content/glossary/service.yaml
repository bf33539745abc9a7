title: Service
summary: One task that a spirit owes its summoner.
systems: [sr6, sr5, sr4, pdq]
rule: /sr6/services/
