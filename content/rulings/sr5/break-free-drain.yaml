question: Which breaks for freedom bring Drain in SR5?
reading: Any attempt during a Ritual of Change, won or lost, with no minimum. None is stated when you are already out.
why: The Drain can free the ally by dropping you, which matters only if it lost the test.
other: Only a successful attempt does, or every attempt does.
