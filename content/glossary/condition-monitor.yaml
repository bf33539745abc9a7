title: Condition Monitor
summary: A row of boxes for Stun or Physical damage. Filling one knocks you out.
aliases: [damage track]
systems: [sr6, sr5, sr4]
rule: /sr6/drain/#monitors
