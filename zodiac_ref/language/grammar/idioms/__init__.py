"""Turns of phrase, each put into the plain words that the rest of the grammar reads.

A module's `WORD_RULES` see the words as typed. Its `MENTION_RULES` see each player as one `who`, with his case.
"""

from zodiac_ref.language.grammar.idioms import bombs, chat, counts, guns, moves, players, shots

WORD_IDIOMS = tuple(rule for topic in (chat, players, counts, bombs, guns, shots, moves) for rule in topic.WORD_RULES)
MENTION_IDIOMS = tuple(rule for topic in (guns, moves, bombs, shots, chat) for rule in topic.MENTION_RULES)
