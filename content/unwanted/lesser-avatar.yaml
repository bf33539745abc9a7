title: Lesser Avatar
from: 11
to: 11
ob: 9
prices: [Souls, Obscure, Mark, Theft]
