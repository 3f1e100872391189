"""A guided game: its next step, its wording and its journal."""
