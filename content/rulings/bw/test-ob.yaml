question: In what order do Ob penalties apply?
reading: Double the spell’s Ob without a conduit, and again in Heaven. Then add lynchpins and any other +Ob.
why: In the base game a double obstacle affects only the base Ob.
other: Lynchpins and other penalties double too.
