"""Which step comes next. That never hangs on a secret, only on what the table has seen or heard."""

from collections.abc import Sequence

from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.engine.legality import is_zodiac_night
from zodiac_ref.engine.night import wielders
from zodiac_ref.engine.state import Action, new_state, nightfall
from zodiac_ref.engine.table import Table, warning_limit
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.order import order
from zodiac_ref.game.play.steps import NOON, VOTES, Call, Phase, Step

_STATUS_INQUIRIES = {"none": 0, "two": 2}
_PHASE_OF = {Step.HANDSHAKE: Phase.CHAOS, Step.OVER: Phase.OVER}
# These are put on the agenda by the answer that calls for them.
_ADDED_LATER = (Step.ROLE, Step.CARD, Step.DEFENCE, Step.EXIT_VOTE, Step.LAST_WORDS)


def new_game(
    names: Sequence[str], roles: Sequence[Role | None], variant: Variant, last_roles: Sequence[Role | None] = ()
) -> Game:
    agenda = tuple(Call(step) for step in order(Phase.SETUP, variant) if step not in _ADDED_LATER)
    last = tuple(last_roles) or (None,) * len(names)
    game = Game(tuple(names), (), variant, new_state(variant.cast), agenda, (0,) * len(names), last)
    return game.dealing(tuple(roles))


def settle(game: Game) -> Game:
    """Pass over the steps that are not due, into the next phase if need be."""
    while not (game.agenda and _is_due(game, game.call)):
        game = game._replace(agenda=game.agenda[1:]) if game.agenda else _next_phase(game)
    if game.call.step is Step.VOTE and game.poll is None:  # With no Gunner, no last call starts the voting.
        game = game._replace(poll=game.state)
    return game._replace(phase=_PHASE_OF.get(game.call.step, game.phase))


def waiting(game: Game, step: Step) -> list[int]:
    """The players for whom this step is still to come, the current one included."""
    return [seat for due, seat in game.agenda if due is step and seat and seat in game.state.alive]


def is_expelled(game: Game, ability: Ability) -> bool:
    return bool(game.expelled) and all(seat in game.expelled for seat in wielders(game.state, ability))


def is_warned_out(game: Game, seat: int) -> bool:
    limit = warning_limit(game.table)
    return limit is not None and game.warnings[seat - 1] >= limit


def attempt(game: Game, ability: Ability) -> Action | None:
    """Tonight's use of the ability, blocked or not."""
    if is_expelled(game, ability):
        return None
    return next((action for action in game.tonight if action.ability is ability and action.target), None)


def inquiries_allowed(table: Table) -> int:
    return _STATUS_INQUIRIES[table["table-status-inquiry"]]


def inquiries_left(game: Game) -> int:
    return inquiries_allowed(game.table) - game.inquiries


def _is_due(game: Game, call: Call) -> bool:
    state = game.state
    step, seat = call
    if step in VOTES:
        # If the last candidate is expelled, his call stays to close the vote.
        return seat in state.alive or not waiting(game, step)
    if step in NOON:
        return state.bomb is not None
    match step:
        case Step.ZODIAC:
            return is_zodiac_night(state.night, game.table)
        case Step.GUN_TAP:
            return attempt(game, Ability.GUN) is not None
        case Step.OCEAN_MEETING:
            return attempt(game, Ability.PICK) is not None
        case Step.MORNING | Step.GUNS:
            return state.night > 0
        case Step.STATUS_INQUIRY:
            return inquiries_left(game) > 0 and len(state.alive) < len(game.names)
        case Step.LAST_WORDS:
            return True
        case Step.LOT:
            return bool(game.still_in(game.tied))
    return seat is None or seat in state.alive


def _next_phase(game: Game) -> Game:
    opens_by_night = game.phase is Phase.SETUP and game.table["table-opening"] == "night"
    if game.phase is Phase.DAY or opens_by_night:
        agenda = tuple(map(Call, order(Phase.NIGHT, game.variant)))
        return game._replace(phase=Phase.NIGHT, state=nightfall(game.state), agenda=agenda)
    cleared = game._replace(tonight=(), expelled=(), stepping_in=False, poll=None, tally=(), defendants=(), tied=())
    return cleared._replace(phase=Phase.DAY, day=game.day + 1, agenda=_day_agenda(game))


def _day_agenda(game: Game) -> tuple[Call, ...]:
    seats = sorted(game.state.alive)
    # The first word moves round the table, one seat a day.
    speakers = sorted(seats, key=lambda seat: (seat - 1 - game.day) % len(game.names))
    each: dict[Step, Sequence[int | None]] = {Step.SPEECH: speakers, Step.VOTE: seats}
    steps = (step for step in order(Phase.DAY, game.variant) if step not in _ADDED_LATER)
    return tuple(Call(step, seat) for step in steps for seat in each.get(step, [None]))
