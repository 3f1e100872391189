"""The steps of a game and the moves between them. No I/O and no wording."""
