question: Does raising an ally’s Force give it more free powers?
reading: No. Free powers come only with the Force of its first formula.
why: The Ritual of Change charges for every addition, and mentions no free ones.
other: Each new point of Force brings a power, as it does at creation.
