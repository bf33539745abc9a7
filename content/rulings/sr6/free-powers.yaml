question: Which of an ally’s powers are free?
reading: One for each $sr6.allyForcePerFreePower full points of Force, from your tradition only. An outside power always costs $sr6.allyOutsidePowerKarma Karma.
why: The source draws the free picks from the tradition’s spirits, and gives no rounding.
other: An odd Force rounds up, or a free pick can pay for an outside power.
