title: Major Corporeal Spirit
from: 3
to: 3
ob: 8
prices: [Souls, Tribute, Theft]
