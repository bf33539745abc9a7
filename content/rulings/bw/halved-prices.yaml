question: Does Sacrifice halve the price of an obscure spell?
reading: No, only of a common one.
why: Sacrifice is said to halve all prices, but obscure spells to cost full price with any Gift. The narrower rule wins.
other: Sacrifice halves every spell.
