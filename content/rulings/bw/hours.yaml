question: How many hours does it take?
reading: The spell’s own Ob, doubled if careful, and then $bw.circinationHours more for Circination.
why: Careful work doubles the base time, and the circle is drawn beforehand.
other: Hours follow the test’s Ob, or the circle’s hours double too.
