title: Binding
summary: A test that holds a spirit in lasting service. For SR6 we cover only the binding of free spirits.
systems: [sr6, sr5, sr4]
rule: /sr5/summoning/#binding
