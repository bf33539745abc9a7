title: Greater Avatar
from: 2
to: 2
ob: 11
prices: [Souls, Obscure, Possession, Harm]
