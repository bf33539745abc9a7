title: Hungry Ghost
from: 6
to: 7
ob: 1
prices: [Harm, Theft]
