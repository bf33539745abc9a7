question: Do wounds lower the Drain pool?
reading: No, only the conjuring pool. The calculators have a switch for tables that disagree.
why: The sources leave it open. We treat resisting Drain as soaking damage, not as taking an action.
other: Wounds cost dice on the Drain roll too.
