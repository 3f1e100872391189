"""Takes what a chat adds off a list of players: time stamps, senders, handles, arrows and emoji numbers."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import LANGS, message
from zodiac_ref.userfiles.errors import UserError, excerpt
from zodiac_ref.userfiles.player_entries import role_in
from zodiac_ref.userfiles.rows import INVISIBLE, LONGEST_LINE
from zodiac_ref.userfiles.text import plain_newlines

_MOST_HANDLES = 2  # of one player
_MOST_LISTERS = 2  # with more senders than this, each may be signing up

_TIME = r"(?<![\d:])\d{1,2}:\d\d(?::\d\d)?(?!\d)(?:\s?(?:[ap]\.?m\b\.?|[قب]\.ظ\.?))?"
_DATE = r"(?<![\d/.-])\d{1,4}(?:/\d\d?/|\.\d\d?\.|-\d\d?-)\d{1,4}(?!\d)"
_STAMP = rf"(?:(?:{_DATE}|\d\d?/\d\d?)[,،\sT]{{1,3}})?{_TIME}(?:[,،\s]{{1,3}}{_DATE})?"
_ANY_STAMP = re.compile(f"{_TIME}|{_DATE}", re.I)
# As in "[20:15] Sara: text" and "12/25/26, 20:15 - Sara: text".
_STAMP_FIRST = re.compile(
    rf"\s*(?:\[{_STAMP}\]|{_STAMP}\s-|{_STAMP}(?=\s))\s*(?:(?P<sender>[^:,،\t]*(?:[^\W\d]|\d{{3}})[^:,،\t]*):(?=\s|$))?",
    re.I,
)
# As in "Sara, [25.12.26 20:15]", with the text on the lines below.
_SENDER_LINE = re.compile(rf"(?P<sender>[^\[]+)[,،] \[(?=.*{_DATE}){_STAMP}\]\s*", re.I)
_EMPTY_BRACKETS = re.compile(r"[(\[][\s,،]*[)\]]")

_HANDLE = re.compile(r"(?<![\w@])@~?(\w(?:[\w.]*\w)?)")
_CELL_BREAK = re.compile(r"[,،;؛:|\t=→()\[\]]|\s[-–—]")
_EMOJI_NUMBER = re.compile(r"(?:\d{1,2}\ufe0f?\u20e3 ?){1,2}|[🔟①-⑳❶-❿➀-➓]\ufe0f?")
_ARROW = re.compile(r"(?P<tag></?\w[^<>]*>)|(?:<?[-=]{0,3}>+|<[-=]{1,3}|[←-⇿➔-➾⟵-⟿⤴⤵⬅-⬇▶►◀◄👈👉🔜][\ufe0f🏻-🏿]?)")
_BULLET = re.compile("[✓✔✅☑🔸-🔻🔴-🔷🟠-🟫⚪⚫▪▫◻-◾🔘]\ufe0f?")


def without_chat(text: str) -> str:
    """Line for line, so that a fault is still reported at its own line. Raises UserError."""
    lines = INVISIBLE.sub("", plain_newlines(text)).split("\n")
    used = [index for index, line in enumerate(lines) if line.strip() and len(line) <= LONGEST_LINE]
    texts = _without_senders([lines[index] for index in used], [index + 1 for index in used])
    for index, line in zip(used, _without_handles(list(map(_undecorated, texts))), strict=True):
        lines[index] = line
    return "\n".join(lines)


def _without_senders(lines: Sequence[str], numbers: Sequence[int]) -> list[str]:
    texts = list(lines)
    senders: dict[int, str] = {}  # by the index of the first line that each wrote
    for index, line in enumerate(lines):
        if found := _SENDER_LINE.fullmatch(line):
            texts[index] = ""
            senders[min(index + 1, len(lines) - 1)] = found["sender"]
        elif found := _STAMP_FIRST.match(line):
            texts[index] = line[found.end() :]
            if found["sender"]:
                senders[index] = found["sender"]
    if len(set(senders.values())) <= _MOST_LISTERS:
        return texts
    for index, sender in senders.items():
        if role_in(sender) or role_in(texts[index]):
            texts[index] = f"{sender}: {texts[index]}"
        elif not _is_an_entry(texts[index], sender):
            raise UserError("players.sender-or-text", line=numbers[index], sender=sender, text=excerpt(texts[index]))
    return texts


def _is_an_entry(text: str, sender: str) -> bool:
    """Not "me too": it has a number, a role or the sender's own name."""
    text = _undecorated(text)
    shares_a_word = not set(re.findall(r"\w+", fold(text))).isdisjoint(re.findall(r"\w+", fold(sender)))
    return shares_a_word or bool(re.match(r"\s*\d+\W+\w", text)) or any(map(role_in, _CELL_BREAK.split(text)))


def _undecorated(line: str) -> str:
    if fold(line).strip("[( ").startswith(_notices()):
        return ""
    if _ANY_STAMP.search(line):
        line = _EMPTY_BRACKETS.sub("", _ANY_STAMP.sub("", _stamp_words().sub("", line)))
    line = _ARROW.sub(lambda found: found["tag"] or "→", _BULLET.sub("", line))
    if len(found := _EMOJI_NUMBER.findall(line)) == 1:
        return f"{_number(found[0])}. {_EMOJI_NUMBER.sub('', line).lstrip(' .-:)→')}"
    return _EMOJI_NUMBER.sub(", ", line)  # a whole table on one line


def _number(emoji: str) -> str:
    return (
        "10" if emoji[0] == "🔟" else "".join(f"{unicodedata.numeric(char):.0f}" for char in emoji if char.isnumeric())
    )


def _without_handles(lines: list[str]) -> list[str]:
    """A handle beside a name is dropped, and a handle alone is the name."""
    named = [_has_name(_HANDLE.sub("", line)) for line in lines if _HANDLE.search(line)]
    are_extra = 2 * sum(named) > len(named)
    return [_without_handle(line, are_extra) for line in lines]


def _without_handle(line: str, are_extra: bool) -> str:
    found = _HANDLE.search(line)
    if not found or len(_HANDLE.findall(line)) > _MOST_HANDLES:
        return _HANDLE.sub(r",\1", line)  # a whole table on one line
    before, handle, after = line[: found.start()], found[1], line[found.end() :]
    if _CELL_BREAK.match(after.lstrip(" ")) or _CELL_BREAK.match(after):
        name_follows = are_extra and _has_name(after)  # otherwise it may be a misspelt role
    else:  # "@ali_r Ali" and "@ali علی", but not "@Ali Reza"
        is_username = bool(re.search(r"[\d_]", handle)) or (handle.islower() and not after.strip()[:1].islower())
        name_follows = is_username and _has_name(after)
    kept = "" if name_follows or _has_name(before) else handle
    return _EMPTY_BRACKETS.sub("", before + kept + _HANDLE.sub("", after))


def _has_name(text: str) -> bool:
    return any(re.search(r"[^\W\d_]", cell) and not role_in(cell.strip(" .")) for cell in _CELL_BREAK.split(text))


@cache
def _notices() -> tuple[str, ...]:
    return tuple(map(fold, _phrases("chat-notice")))


@cache
def _stamp_words() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, _phrases('stamp')))})\s*(?=\d)", re.I)


def _phrases(kind: str) -> list[str]:
    return [phrase.strip() for lang in LANGS for phrase in message(f"players.words-{kind}", lang).split(",")]
