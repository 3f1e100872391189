"""The rules as pure functions: no I/O, no wording, no randomness."""
