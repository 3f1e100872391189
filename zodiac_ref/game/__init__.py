"""A guided game, by job: `commands` and `evening` use `wording` and `saving`, and all of them use `play`."""
