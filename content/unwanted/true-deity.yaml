title: True Deity
from: 12
to: 12
ob: 12
prices: [Souls, Obscure, Harm, Tribute]
