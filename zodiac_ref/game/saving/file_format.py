"""The game file's format: one JSON object a line. docs/game-file.md describes it, and it is kept for good."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from zodiac_ref.engine.cast import Role, Side
from zodiac_ref.engine.table import DEFAULT_TABLE, HOUSE_VALUES, RULE_VALUES, TABLE_VALUES, departures
from zodiac_ref.engine.variant import Variant, check_cast, in_book_order
from zodiac_ref.game.play.history import History
from zodiac_ref.game.play.model import CHAOS, DEFUSED, EXPLODED, Announced, Answer, Move
from zodiac_ref.game.play.steps import QUIET_ASIDES, Aside, Step
from zodiac_ref.language.normalise import fold_name
from zodiac_ref.rulebook.casts import is_published, published_cast
from zodiac_ref.rulebook.messages import LANGS, Lang

FORMAT = "zodiac-game"
VERSION = 2  # the newest
UNDO = "undo"
AMEND = "amend"

_EVENTS: dict[str, Step | Aside] = {event.value: event for event in (*Step, *Aside)}
_NEW_IN_2 = (Aside.WITHDRAW, *QUIET_ASIDES)
_FIRST_VERSION = re.compile(rb'("version"\s*:\s*)1\b')
_LONGEST_TEXT = 1000  # bytes
_WORDS = {
    "sign": ("positive", "negative", "none"),
    "blast": (DEFUSED, EXPLODED),
    "side": tuple(Side),
    "end": (CHAOS, *Side),
}

Line = dict[str, Any]


class Header(NamedTuple):
    names: tuple[str, ...]
    roles: tuple[Role | None, ...]  # as given before the deal
    last_roles: tuple[Role | None, ...]  # in the table's game before
    variant: Variant
    language: Lang
    started: str


class Record(NamedTuple):
    line: int
    phase: str
    number: int
    answer: Answer
    announced: Announced


class Contents(NamedTuple):
    header: Header
    version: int
    records: History[Record]
    serial: int  # the `n` of the last line that counts
    size: int  # in bytes, without a torn end
    torn: bool


class Unreadable(Exception):
    def __init__(self, why: str, line: int = 1) -> None:
        super().__init__(why, line)
        self.why = why  # not-a-game, newer or damaged
        self.line = line


def header_line(header: Header) -> Line:
    """The first release refuses a rule that it does not know under `table`, but passes over a key of its own."""
    cast, table, notes = header.variant
    players = zip(header.names, header.roles, header.last_roles, strict=True)
    return {
        "format": FORMAT,
        "version": 1 if is_published(cast) and not departures(table) else 2,
        "started": header.started,
        "language": header.language,
        "players": [{"name": name, "role": role, **({"last": last} if last else {})} for name, role, last in players],
        "table": {rule: table[rule] for rule in TABLE_VALUES},
        "house": {rule: table[rule] for rule in HOUSE_VALUES},
        "cast": cast,
        "notes": notes,
    }


def move_line(move: Move) -> Line:
    event, value, seat, drawn, text = move.answer
    announced = {key: told for key, told in move.announced._asdict().items() if told}
    line = {"event": event, "seat": seat, "answer": value, "drawn": drawn, "text": text, "announced": announced}
    return {"phase": move.before.phase, "number": move.before.number} | {
        key: field for key, field in line.items() if field
    }


def needs_version_2(moves: Sequence[Move]) -> bool:
    """A file stays at version 1, which the first release opens, until it holds what that release would misread."""
    return any(move.answer.event in _NEW_IN_2 or departures(move.after.table) for move in moves)


def as_version_2(content: bytes) -> bytes:
    """One byte changes, so a crash cannot leave it half done."""
    return _FIRST_VERSION.sub(rb"\g<1>2", content, count=1)


def encode(lines: Sequence[Line]) -> bytes:
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode()


def decode(content: bytes) -> Contents:
    """Raises Unreadable."""
    lines = _lines(content)
    _, size, first = next(lines, (1, 0, Line()))
    header = _header(first)
    records: History[Record] = History()
    count = 0
    amendment: list[Record] = []
    keep = expected = 0
    for serial, (number, end, line) in enumerate(lines, 1):
        try:
            _require(_whole(line["n"]) == serial)
            if line["event"] == UNDO and not expected:
                records.undo()
            elif line["event"] == AMEND and not expected:
                keep, expected = _whole(line["keep"]), _whole(line["answers"])
                _require(keep < len(records.standing))
            else:
                (amendment if expected else records.standing).append(_record(number, line))
        except (LookupError, TypeError, ValueError):
            raise Unreadable("damaged", number) from None
        if len(amendment) < expected:
            continue  # An amendment counts only when all of it is there.
        if expected or line["event"] == AMEND:
            records.amend(keep, amendment)
            amendment, expected = [], 0
        count, size = serial, end
    return Contents(header, first["version"], records, count, size, torn=bool(content[size:].strip()))


def _lines(content: bytes) -> Iterator[tuple[int, int, Any]]:
    """Each line's number, end and value. One that a crash cut short has no newline, and is left out."""
    end = 0
    for number, raw in enumerate(content.split(b"\n"), 1):
        end += len(raw) + 1
        if not raw.strip():
            continue
        try:
            line = json.loads(raw.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            if end > len(content):
                return
            is_ours = FORMAT.encode() in content[:200]
            raise Unreadable("damaged" if is_ours else "not-a-game", number) from None
        yield number, min(end, len(content)), line


def _header(line: Any) -> Header:
    if not isinstance(line, dict) or line.get("format") != FORMAT:
        raise Unreadable("not-a-game")
    try:
        if _whole(line["version"]) > VERSION:
            raise Unreadable("newer")
        _require(line["version"] >= 1 and line["language"] in LANGS)
        names = tuple(_text(player["name"]) for player in line["players"])
        roles, last_roles = (tuple(_role(player.get(key)) for player in line["players"]) for key in ("role", "last"))
        variant = _variant(line)
        _require(len(names) == len(set(map(fold_name, names))) == len(variant.cast))
        _require(all(roles.count(role) <= variant.cast.count(role) for role in roles if role))
        return Header(names, roles, last_roles, variant, line["language"], _text(line["started"]))
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Unreadable("damaged") from None


def _variant(line: Line) -> Variant:
    """What was added after the game was played takes its default."""
    cast = in_book_order(map(Role, line.get("cast", published_cast())))
    check_cast(cast)
    saved, notes = {**line["table"], **line.get("house", {})}, line.get("notes", [])
    _require(all(value in RULE_VALUES[rule] for rule, value in saved.items()))
    _require(isinstance(notes, list) and all(isinstance(note, str) and note.encode() for note in notes))
    return Variant(cast, {**DEFAULT_TABLE, **saved}, tuple(notes))


def _role(value: Any) -> Role | None:
    return None if value is None else Role(value)


def _record(number: int, line: Line) -> Record:
    seat = None if line.get("seat") is None else _whole(line["seat"])
    drawn = tuple(map(_text, line.get("drawn", ())))
    text = _text(line["text"]) if "text" in line else ""
    answer = Answer(_EVENTS[line["event"]], _text(line["answer"]), seat, drawn, text)
    announced = {key: _announced(key, told) for key, told in dict(line.get("announced", {})).items()}
    return Record(number, _text(line["phase"]), _whole(line["number"]), answer, Announced(**announced))


def _announced(key: str, told: Any) -> Any:
    if key in _WORDS:
        _require(told in _WORDS[key])
        return told
    return tuple(map(_whole, told)) if Announced._field_defaults[key] == () else _whole(told)


def _whole(value: Any) -> int:
    _require(type(value) is int and value >= 0)
    return int(value)


def _text(value: Any) -> str:
    _require(isinstance(value, str) and 0 < len(value.encode()) <= _LONGEST_TEXT)
    return str(value)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
