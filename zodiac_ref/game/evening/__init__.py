"""What lies between games: who plays next, and the scores so far."""
