"""From tokens to frames: phrases are merged into items, and items are cut into clauses."""
