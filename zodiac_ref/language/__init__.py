"""From what people type to a Situation: normalising, vocabulary and grammar."""
