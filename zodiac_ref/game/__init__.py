"""A guided game, by job: `commands` uses `wording` and `saving`, and all three use `play`."""
