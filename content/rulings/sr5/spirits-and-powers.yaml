question: Where are the SR4 and SR5 stat blocks?
reading: We have none. A spirit here is a type, a Force, services and damage. An SR5 power without an SR5 page is only a name.
why: Our sources don’t give them, and SR6’s text would be wrong.
other: Borrow the SR6 stat blocks and powers.
