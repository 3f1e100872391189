"""The `results` of a ruling: how each thing that was asked about ended."""

from collections.abc import Iterable

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import Finding, Kind

Results = dict[str, str | int]

# None stands for the finding's own value. A later finding overrules an earlier one.
_RESULT: dict[Kind, tuple[str, str | None]] = {
    Kind.INQUIRY: ("inquiry", None),
    Kind.BOMB_PLANTED: ("bomb", "planted"),
    Kind.BOMB_ON_BLOCKED_BODYGUARD: ("bomb", "planted"),
    Kind.BOMB_UNGUARDED: ("bomb", "planted"),
    Kind.BOMB_DECLINED: ("bomb", "planted"),
    Kind.STEPS_IN: ("bomb", "planted"),
    Kind.STEP_IN_BLOCKED: ("bomb", "planted"),
    Kind.BOMB_ON_BODYGUARD: ("bomb", "defused"),
    Kind.BOMB_DEFUSED: ("bomb", "defused"),
    Kind.BOMB_EXPLODED: ("bomb", "exploded"),
    Kind.BOMB_LOST: ("bomb", "lost"),
    Kind.GUN_GIVEN: ("gun", "given"),
    Kind.GUN_LIVE: ("gun", "live"),
    Kind.GUN_BLANK: ("gun", "blank"),
    Kind.GUN_BLOCKED: ("gun", "blank"),
    Kind.GUN_LOST: ("gun", "lost"),
    Kind.GUN_EXPIRED: ("gun", "expired"),
    Kind.UNFIRED_GUN_EXIT: ("gun", "expired"),
    Kind.VOTES_NEEDED: ("votes_needed", None),
    Kind.WIN: ("winner", None),
    Kind.CHAOS: ("winner", "chaos"),
    Kind.GAME_GOES_ON: ("winner", "none"),
}
_BLOCKED_RESULT: dict[object, str] = {Ability.BOMB: "bomb", Ability.GUN: "gun"}
_VOTE_RESULT = {
    Kind.VOTED_OUT: "leaves",
    Kind.LOT_DRAWN: "leaves",
    Kind.TIED: "lot",
    Kind.TO_DEFENCE: "defence",
    Kind.STAYS: "stays",
    Kind.NO_VOTES: "stays",
}
_GRAVEST_FIRST = ("leaves", "lot", "defence", "stays")


def results_of(findings: Iterable[Finding]) -> Results:
    results: Results = {}
    candidates: dict[int | None, str] = {}
    for kind, _, seat, _, value in findings:
        if kind in _RESULT:
            key, result = _RESULT[kind]
            results[key] = result or (value if isinstance(value, int) else str(value))
        elif kind in _VOTE_RESULT:
            if seat is None:  # it speaks of all the defendants
                candidates.clear()
            candidates[seat] = _VOTE_RESULT[kind]
        elif value in _BLOCKED_RESULT and kind is Kind.ACTION_BLOCKED:
            results[_BLOCKED_RESULT[value]] = "blocked"
    if candidates:
        results["vote"] = min(candidates.values(), key=_GRAVEST_FIRST.index)
    return results
