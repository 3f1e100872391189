"""From what people type to a Situation: words, plain sentences, the networks and their guard."""
