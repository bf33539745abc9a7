title: Minor Corporeal Spirit
from: 8
to: 9
ob: 5
prices: [Mark, Hinder]
