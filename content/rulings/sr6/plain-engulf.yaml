question: What is Engulf with no element?
reading: Plain Engulf, with the base damage.
why: The source gives plant and guidance spirits the power and names no element.
other: The GM picks the nearest element.
