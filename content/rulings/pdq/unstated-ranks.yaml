question: What rank are a spirit’s Qualities, and what are the Runner Types?
reading: The post does not say. We give only the number of Qualities, and you enter your Runner Type’s rank.
why: Filling either gap would be inventing a rule.
other: Every Quality has the spirit’s own rank.
