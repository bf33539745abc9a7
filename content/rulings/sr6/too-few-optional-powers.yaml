question: What if the Force allows more optional powers than the type has?
reading: The spirit takes them all, once each.
why: The source gives no other use for the spare picks.
other: A power can be taken again, with another element or skill.
