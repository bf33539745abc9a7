title: SR1, SR2, SR3 and Anarchy
summary: "We cover SR4, SR5 and SR6, and not the editions before them or Shadowrun Anarchy."
aliases: [SR3, SR2, SR1, 3e, 2e, Anarchy]
systems: [sr6, sr5, sr4]
