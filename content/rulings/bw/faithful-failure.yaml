question: Which Gift may take a Divine Affliction?
reading: Faith.
why: The source names Sacrifice here, but under the heading for the Faithful, and Sacrifice has its own failure.
other: Sacrifice has two special failures, and Faith none.
