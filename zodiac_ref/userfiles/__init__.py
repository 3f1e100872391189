"""The user's own files: reads the players, the table rules and the settings, and writes a file safely."""
