question: What is the Ob of the sustaining Tax?
reading: The spell’s own Ob. It can’t overtax.
why: The source gives none, and Tax in the base game uses that of the spell.
other: Lynchpins count, as after a failed casting.
