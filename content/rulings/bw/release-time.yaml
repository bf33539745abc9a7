question: How do careful work and lynchpins combine?
reading: Careful work doubles the base release time. Lynchpins then come off once, and you can’t add more than bring it to 1.
why: The source subtracts lynchpins under both hanging and releasing. Its example takes them off once.
other: Lynchpins come off before the doubling, or come off twice.
