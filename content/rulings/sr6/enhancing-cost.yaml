question: What does “Force × 1 Karma” a point buy?
reading: A point of Force costs the Force that it reaches. Any other point, power, skill, form or spell costs the current Force. Raising Force gives no free powers.
why: The source has one price for every change, and does not say which Force it means.
other: Additions cost what they do in a new formula.
