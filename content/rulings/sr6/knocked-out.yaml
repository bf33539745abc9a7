question: What if the Drain knocks me out?
reading: A summoning fails, with no services. A banishing or a binding still stands.
why: The source sends a summoned spirit home when its summoner drops, and says nothing like it for the other two.
other: The summoning counts as a success that ends at once, or a knock-out undoes any of the three.
