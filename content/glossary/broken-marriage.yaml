title: Broken Marriage
summary: A failed spell works one last time, and then its spirit leaves you.
systems: [bw]
rule: /bw/failed-castings/#broken-marriage
