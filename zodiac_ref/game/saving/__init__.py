"""A game as its journal: the format, where it is stored, and its replay."""
