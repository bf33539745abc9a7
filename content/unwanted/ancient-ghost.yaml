title: Ancient Ghost
from: 4
to: 5
ob: 4
prices: [Tribute, Possession]
