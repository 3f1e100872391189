"""Finds the rules and FAQ entries that a text is about, in any of the languages that the lexer reads."""

from zodiac_ref.search.hits import Hit, search, text_language
from zodiac_ref.search.questions import Answer, answer

__all__ = ["Answer", "Hit", "answer", "search", "text_language"]
