"""What the moderator types, and the controller that every view of a game goes through."""
