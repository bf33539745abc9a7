question: Is the cap for each spirit, or for all?
reading: For all your active spirits together. Allies don’t count.
why: The source speaks of combined Force. It does not say whether allies count, so we leave them out.
other: The cap applies to each spirit alone, or an ally uses up part of it.
