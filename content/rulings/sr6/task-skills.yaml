question: Are a task spirit’s three Skill lines three separate choices?
reading: "They are one package: a skill, a related Knowledge skill and a specialization."
why: The second and third lines both depend on the skill chosen in the first.
other: Each line is a power of its own.
