"""Reads the files that people write and save by hand: the players and the table rules."""
