question: How do binding a free spirit and its Drain work out?
reading: It rolls Force dice. The Drain Value is Force − (your hits − its hits), never below 0. A mundane has Magic 0, so any damage is Physical, and the GM names the second Drain attribute.
why: The source sets the test against “Force”, and gives no Drain rule for a binder without Magic.
other: Force is a fixed threshold, or a mundane takes Stun.
