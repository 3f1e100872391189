"""The `notes` of a table file. They are free text, so they are lifted out before the rest is read as YAML."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

from zodiac_ref.language.normalise import fold_name
from zodiac_ref.rulebook.messages import LANGS, message
from zodiac_ref.userfiles.errors import UserError

MOST_NOTES = 30
LONGEST_NOTE = 500

_PAIR = re.compile(r"(?P<key>[^:=]{1,40})[:=](?P<value>.*)")
_ONE_WORD = re.compile(r"\s*[\"']?[a-z-]*[\"']?\s*(#.*)?", re.IGNORECASE)
_ID = re.compile(r"[a-z_-]+", re.IGNORECASE)
_BULLET = re.compile(r"[-*•–](\s+|$)")
_BLOCK_MARK = re.compile(r"[|>][+-]?")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c \t\u00a0"


def split_notes(text: str, is_rule: Callable[[str], bool]) -> tuple[str, tuple[str, ...]]:
    """The text with the notes' lines left blank, and the notes. Raises UserError."""
    headings = {fold_name(word) for lang in LANGS for word in message("userfiles.words-notes", lang).split(",")}
    rest: list[str] = []
    notes: list[str] = []
    heading_indent, wraps_past = None, None
    for number, line in enumerate(text.split("\n"), 1):
        bare, indent = line.strip(_INVISIBLE), len(line) - len(line.lstrip())
        words = _BULLET.sub("", bare, 1) if _BULLET.match(bare) else bare
        pair = _PAIR.fullmatch(words)
        if pair and fold_name(pair["key"]) in headings:
            heading_indent, first = indent, pair["value"].strip()
            wraps_past = indent if first and not first.startswith("|") else None
            notes.append("" if _BLOCK_MARK.fullmatch(first) else first)
        elif heading_indent is None or _ends_notes(bare, pair, indent <= heading_indent, is_rule):
            heading_indent = None
            rest.append(line)
            continue
        elif not bare:
            notes.append("")
        elif words == bare and wraps_past is not None and indent > wraps_past:
            notes[-1] = f"{notes[-1]} {words}".strip()
        elif not bare.startswith("#"):
            notes.append(words)
            wraps_past = indent if words != bare else None
        rest.append("")
        if len(notes[-1]) > LONGEST_NOTE or len(notes := [*filter(None, notes[:-1]), notes[-1]]) > MOST_NOTES + 1:
            raise UserError("userfiles.notes-long", line=number, count=MOST_NOTES, length=LONGEST_NOTE)
    return "\n".join(rest), tuple(filter(None, (note for written in notes for note in _unquoted(written))))


def _ends_notes(line: str, pair: re.Match[str] | None, is_level: bool, is_rule: Callable[[str], bool]) -> bool:
    """A rule must never pass for a note, misspelt or indented though it may be."""
    if pair is None:
        return line.startswith(("```", "---", "..."))
    key, is_one_word = pair["key"].strip(), bool(_ONE_WORD.fullmatch(pair["value"]))
    is_flush = is_level and not _BULLET.match(line)
    return (is_flush or is_one_word) if is_rule(key) else (is_flush and is_one_word and bool(_ID.fullmatch(key)))


def _unquoted(note: str) -> list[str]:
    with suppress(ValueError):
        value = json.loads(note)
        parts = value if isinstance(value, list) else [value]
        if all(isinstance(part, str) for part in parts):
            return [" ".join(part.encode(errors="replace").decode().split()) for part in parts]
    return [note[1:-1].replace("''", "'") if len(note) > 1 and note[0] == note[-1] == "'" else note]
