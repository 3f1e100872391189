"""What `ask` gives back."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.state import Action
from zodiac_ref.language.facts import Reading
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.ruling import Alternative, Ruling

_KEYS_OF_A_READING = ("understood", "status", "text", "out", "results", "citations", "table_rules", "seats", "fact")


class Reply(NamedTuple):
    status: str  # ruled, illegal, answered or unclear
    language: Lang
    text: str
    understood: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    out: tuple[Role, ...] = ()
    results: Mapping[str, str | int] = MappingProxyType({})
    citations: tuple[str, ...] = ()
    table_rules: tuple[str, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    seats: tuple[int, ...] | None = None  # None outside a game, where seats and secrets mean nothing
    private: bool = False
    fact: Mapping[str, object] | None = None  # the answer to a question about the game
    readings: tuple["Reply", ...] = ()  # offered when unsure, each with its ruling
    suggestions: tuple[str, ...] = ()  # the same readings, as texts that can be asked again
    runners_up: tuple[str, ...] = ()  # the ids of other entries that may answer a question
    # For the screen, which sets these two apart. They are how `text` and `citations` start.
    verdict: str = ""
    deciding: tuple[str, ...] = ()
    reading: Reading | None = None  # what a follow-up adds to
    # For a game, which may offer to record what the text told of.
    moves: tuple[Action, ...] = ()
    supposed: bool = False

    @classmethod
    def from_ruling(
        cls,
        ruling: Ruling,
        language: Lang,
        understood: Iterable[str] = (),
        assumptions: Iterable[str] = (),
        in_game: bool = False,
    ) -> "Reply":
        return cls(
            ruling.status,
            language,
            ruling.text,
            tuple(understood),
            tuple(assumptions),
            ruling.out,
            ruling.results,
            ruling.citations,
            ruling.table_rules,
            ruling.alternatives,
            ruling.seats if in_game else None,
            in_game and ruling.private,
            verdict=ruling.verdict,
            deciding=ruling.deciding,
        )

    def to_json(self) -> dict[str, object]:
        """The object that `ask --json` prints."""
        offered = (reading.to_json() for reading in self.readings)
        keys: dict[str, object] = {
            "status": self.status,
            "language": self.language,
            "text": self.text,
            "understood": list(self.understood),
            "assumptions": list(self.assumptions),
            "out": list(self.out),
            "results": dict(self.results),
            "citations": list(self.citations),
            "table_rules": list(self.table_rules),
            "alternatives": [{**other._asdict(), "out": list(other.out)} for other in self.alternatives],
            "readings": [{key: each[key] for key in _KEYS_OF_A_READING if key in each} for each in offered],
            "suggestions": list(self.suggestions),
            "runners_up": list(self.runners_up),
        }
        if self.seats is not None:
            keys |= {"seats": list(self.seats), "private": self.private}
        if self.fact is not None:
            keys["fact"] = dict(self.fact)
        return keys
