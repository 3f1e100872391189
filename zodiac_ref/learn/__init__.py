"""Learning the game: role cards, match-ups and the quiz, all worked out by the engine."""
