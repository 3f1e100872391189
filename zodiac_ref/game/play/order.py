"""The steps that a table's cast and house rules call for, in order. The game and the paper checklist follow it."""

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import Table, noon_comes_first
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.play.steps import GUN_CALLS, NOON, Phase, Step

_SPANS = {
    Phase.SETUP: (Step.DEAL, Step.INTRO_NIGHT),
    Phase.NIGHT: (Step.MAFIA, Step.DAWN),
    Phase.DAY: (Step.MORNING, Step.DUSK),
}
PHASES = tuple(_SPANS)

# A role that is not in the cast is not called (1.5).
_STEPS_OF = {
    Role.MAGICIAN: (Step.MAGICIAN,),
    Role.BOMBER: (Step.BOMBER, Step.BOMB_CODE, *NOON),
    Role.PROFESSIONAL: (Step.PROFESSIONAL,),
    Role.DOCTOR: (Step.DOCTOR,),
    Role.DETECTIVE: (Step.DETECTIVE, Step.DETECTIVE_SIGN),
    Role.GUNNER: (Step.GUNNER, Step.GUN_KIND, Step.GUN_TAP, *GUN_CALLS),
    Role.BODYGUARD: (Step.BODYGUARD, Step.BODYGUARD_GUESS),
    Role.OCEAN: (Step.OCEAN, Step.OCEAN_MEETING),
}

_BOOK_ORDER = tuple(Step)
_LAST_CALL = _BOOK_ORDER.index(Step.LAST_CALL)
_NOON_BEFORE_VOTE = (*(step for step in _BOOK_ORDER[:_LAST_CALL] if step not in NOON), *NOON, *_BOOK_ORDER[_LAST_CALL:])


def order(phase: Phase, variant: Variant) -> tuple[Step, ...]:
    """Empty for chaos and the end, which have no fixed course."""
    if phase not in _SPANS:
        return ()
    left_out = {Step.CHALLENGE, *(step for role in _STEPS_OF if role not in variant.cast for step in _STEPS_OF[role])}
    if variant.table["house-last-words"] == "none":
        left_out.add(Step.LAST_WORDS)
    first, last = (rank(step, variant.table) for step in _SPANS[phase])
    return tuple(step for step in _all_steps(variant.table)[first : last + 1] if step not in left_out)


def rank(step: Step, table: Table) -> int:
    return _all_steps(table).index(step)


def _all_steps(table: Table) -> tuple[Step, ...]:
    return _BOOK_ORDER if noon_comes_first(table) else _NOON_BEFORE_VOTE
