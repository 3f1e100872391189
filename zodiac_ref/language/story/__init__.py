"""From frames to a Situation: who is meant, on which night, and what was so beforehand."""
