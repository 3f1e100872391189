"""`ask`: a ruling if the text is a situation, an answer if it is a question, and otherwise its likeliest readings."""

import os

from zodiac_ref.asking.conversation import Conversation
from zodiac_ref.asking.reply import Reply
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.rulebook.messages import Lang

__all__ = ["Conversation", "Reply", "ask"]

# The networks' matrices are small. On a busy machine, threads that wait for each other make them many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def ask(
    text: str,
    lang: Lang | None = None,
    table: Table = DEFAULT_TABLE,
    game: GameContext | None = None,
    fallback_lang: Lang = "en",
) -> Reply:
    """The reply is in `lang`, or else in the text's own language, or else in `fallback_lang`."""
    return Conversation(lang, table, game, fallback_lang).ask(text)
