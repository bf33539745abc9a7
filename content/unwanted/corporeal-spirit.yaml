title: Corporeal Spirit
from: 10
to: 10
ob: 7
prices: [Hinder, Harm, Possession]
