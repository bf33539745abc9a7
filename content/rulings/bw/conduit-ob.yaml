question: What is the Ob to make a conduit?
reading: Ob $bw.plainConduitOb for a plain one and Ob $bw.powerfulConduitOb for a powerful one.
why: The source gives two usual obstacles and two kinds of conduit, without pairing them.
other: The GM picks either Ob to suit the object.
