question: Who may challenge a spirit?
reading: Anyone. A Prison Circle lets the summoner pick the skill.
why: The passage on circles breaks off as if only a prison allowed it, but the one on challenges allows it at any time.
other: You can challenge only a spirit in a Prison Circle.
