"""One finding as one sentence."""

from collections.abc import Mapping
from functools import lru_cache
from string import Formatter

from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.state import State
from zodiac_ref.rulebook.messages import Lang, digits, message, role_name, role_phrase, sentence_case
from zodiac_ref.rulebook.store import load

Names = Mapping[int, str]  # seat to how the player is called


def word_finding(finding: Finding, state: State, names: Names, lang: Lang, past: bool = False) -> str:
    """A player with no name is called by his role."""
    template, slots = _template(finding.kind, finding.rules[0], finding.value, lang, past)
    values = {slot: _fill(slot, finding, state, names, lang) for slot in slots}
    return sentence_case(template.format_map(values))


def called(seat: int | None, state: State, names: Names, lang: Lang) -> str:
    if seat is None:
        return message("finding.that-player", lang)
    return names.get(seat) or role_phrase(state.role(seat), lang)


@lru_cache(maxsize=1024)
def _template(kind: Kind, rule: str, value: int | str | None, lang: Lang, past: bool) -> tuple[str, tuple[str, ...]]:
    """The most particular wording there is, for the rule, the value or the kind, and its slots."""
    known = load("messages/finding")
    key = next((key for key in (f"{kind}/{rule}", f"{kind}/{value}") if key in known), kind)
    template = message(f"{'past' if past and key in load('messages/past') else 'finding'}.{key}", lang)
    return template, tuple(slot for _, slot, _, _ in Formatter().parse(template) if slot)


def _fill(slot: str, finding: Finding, state: State, names: Names, lang: Lang) -> str:
    if slot in ("ability", "charge"):
        return message(f"finding.{slot}/{finding.value}", lang)
    if slot in ("role", "side"):
        return message(f"common.{slot}-{finding.value}", lang)
    if slot == "value":
        return digits(str(finding.value), lang)
    seat = finding.by if slot.startswith("by") else finding.seat
    name = called(seat, state, names, lang)
    if slot.endswith("_as") and seat and seat in names and (role := role_name(state.role(seat), lang)) not in name:
        return message("finding.player-as", lang, name=name, role=role)
    return name
