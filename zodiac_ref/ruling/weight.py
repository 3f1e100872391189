"""How much each finding matters to a ruling. It decides what is said, and what is cited first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import EXITS, GUN_ENDS, Finding, Kind
from zodiac_ref.engine.state import Charge

# Where two rules meet. These are what tables argue about.
_INTERACTIONS = frozenset(
    {
        Kind.ACTION_BLOCKED,
        Kind.ACTION_DROPPED,
        Kind.DOUBLE_SHOT,
        Kind.IMMUNE,
        Kind.ZODIAC_BACKFIRE,
        Kind.PROFESSIONAL_BACKFIRE,
        Kind.SAVED,
        Kind.SAVE_USELESS,
        Kind.OCEAN_BAD_PICK,
        Kind.BOMB_LOST,
        Kind.BOMB_ON_BODYGUARD,
        Kind.BOMB_ON_BLOCKED_BODYGUARD,
        Kind.BOMB_UNGUARDED,
        Kind.STEP_IN_BLOCKED,
        Kind.GUN_LOST,
        Kind.GUN_BLOCKED,
        Kind.HOLDER_STAYS,
        Kind.WIN,
        Kind.CHAOS,
    }
)
_BOMB_SEQUELS = frozenset(
    {
        Kind.BOMB_LOST,
        Kind.BOMB_ON_BODYGUARD,
        Kind.BOMB_ON_BLOCKED_BODYGUARD,
        Kind.BOMB_UNGUARDED,
        Kind.BOMB_DECLINED,
        Kind.STEPS_IN,
        Kind.BOMB_DEFUSED,
        Kind.BOMB_EXPLODED,
        Kind.DROPPED,
    }
)
_GUN_SEQUELS = GUN_ENDS | {Kind.DROPPED}
_VERDICTS_ON_A_DEFENDANT = frozenset({Kind.STAYS, Kind.VOTED_OUT, Kind.TIED, Kind.NO_VOTES})

# A finding is background when one of these kinds tells the rest of its story.
_OVERTAKEN_BY = {
    Kind.BLOCKED: {
        Kind.ACTION_BLOCKED,
        Kind.BOMB_ON_BLOCKED_BODYGUARD,
        Kind.BOMB_UNGUARDED,
        Kind.GUN_BLOCKED,
    },
    Kind.BOMB_PLANTED: _BOMB_SEQUELS,
    Kind.STEP_IN_BLOCKED: {Kind.BOMB_UNGUARDED, Kind.BOMB_ON_BLOCKED_BODYGUARD},
    Kind.GUN_GIVEN: _GUN_SEQUELS,
}


class Weighed(NamedTuple):
    telling: list[Finding]  # in the order in which they happened
    background: list[Finding]


def weigh(findings: Sequence[Finding]) -> Weighed:
    kinds = {found.kind for found in findings}
    weighed = Weighed([], [])
    for found in findings:
        if found.kind in _OVERTAKEN_BY:
            tells = kinds.isdisjoint(_OVERTAKEN_BY[found.kind])
        else:
            tells = found.kind not in _TELLS_IF or _TELLS_IF[found.kind](found, findings)
        (weighed.telling if tells else weighed.background).append(found)
    return weighed if weighed.telling else Weighed(weighed.background, [])


def is_interaction(finding: Finding) -> bool:
    return finding.kind in _INTERACTIONS


def _spent_for_nothing(spent: Finding, findings: Sequence[Finding]) -> bool:
    if spent.value == Charge.BULLET:
        return any(
            found.value == Ability.PROFESSIONAL_SHOT and found.kind in (Kind.IMMUNE, Kind.SAVED) for found in findings
        )
    return spent.value == Charge.SELF_SAVE


def _save_was_counted_on(save: Finding, findings: Sequence[Finding]) -> bool:
    """Whether the saved player met a danger that a save does not cover, or nothing else was shot at all."""
    dangers = [found for found in findings if found.kind in EXITS or found.kind is Kind.BOMB_PLANTED]
    return not dangers or any(found.seat == save.seat for found in dangers)


def _still_in_defence(defendant: Finding, findings: Sequence[Finding]) -> bool:
    later = findings[findings.index(defendant) + 1 :]
    return not any(
        found.kind in _VERDICTS_ON_A_DEFENDANT and (found.kind is not Kind.STAYS or found.seat == defendant.seat)
        for found in later
    )


_TELLS_IF: dict[Kind, Callable[[Finding, Sequence[Finding]], bool]] = {
    Kind.CHARGE_SPENT: _spent_for_nothing,
    Kind.SAVE_IDLE: _save_was_counted_on,
    Kind.TO_DEFENCE: _still_in_defence,
}
