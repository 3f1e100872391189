"""The answers that a step takes, and why it refuses the others."""

from itertools import combinations

from zodiac_ref.engine import guns, vote
from zodiac_ref.engine.cast import BOMB_CODES, Ability, Role
from zodiac_ref.engine.ending import handshake
from zodiac_ref.engine.exits import require_in_game
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind
from zodiac_ref.engine.legality import legal_targets, refusal
from zodiac_ref.engine.state import Action
from zodiac_ref.engine.table import RULE_VALUES
from zodiac_ref.game.play import steps
from zodiac_ref.game.play.dealing import recast, undealt
from zodiac_ref.game.play.model import Answer, Game, Refused, as_number, as_pair
from zodiac_ref.game.play.next_step import attempt, inquiries_left, is_expelled, waiting
from zodiac_ref.game.play.people import check_people
from zodiac_ref.game.play.steps import ABILITY_OF, GUN_CALLS, NO, OK, PASS, VOTES, YES, Aside, Phase, Step

_CODES = tuple(map(str, BOMB_CODES))


def choices(game: Game) -> tuple[str, ...]:
    """The current step's legal answers. Outside the night's calls, the first one changes least."""
    if game.call.step is Step.OVER:
        return ()
    return tuple(map(str, _options(game))) or (OK,)


def idle_answer(game: Game) -> str | None:
    """The answer by which nothing happens, if the step has one."""
    legal = choices(game)
    return next((word for word in (OK, PASS, NO, "0") if word in legal), None)


def check(game: Game, answer: Answer) -> None:
    """Raises IllegalMove for what the rules forbid, and Refused for what makes no sense here."""
    if isinstance(answer.event, Aside) and answer.seat is not None:
        raise Refused("moderate.not-a-choice")
    if answer.event in steps.PEOPLE_ASIDES:
        check_people(game, answer)
    elif answer.event is Aside.CAST:
        recast(game, answer.value)
    elif isinstance(answer.event, Aside):
        _check_aside(game, answer)
    elif (answer.event, answer.seat) != game.call or answer.value not in choices(game):
        _name_the_rule(game, answer.value)
        raise Refused("moderate.not-a-choice")
    if not _is_fair_draw(game, answer):
        raise Refused("moderate.not-a-choice")


def switch(rule: str, value: str) -> str:
    """The answer that sets a table rule or a house rule."""
    return f"{rule.partition('-')[2]}={value}"


def switched(answer: str) -> tuple[str, str]:
    """The rule that a legal `switch` sets, and its value."""
    return next((rule, value) for rule in RULE_VALUES for value in RULE_VALUES[rule] if switch(rule, value) == answer)


def night_action(game: Game, ability: Ability, target: int | None) -> Action:
    """A gun is taken to be of a kind still in stock, until its kind is asked."""
    kinds = [Action(ability, target, live=live) for live in (True, False)]
    if ability is not Ability.GUN:
        return kinds[0]
    refusals = [refusal(game.state, action, game.table) for action in kinds]
    return kinds[1] if refusals[0] and refusals[0].kind is Kind.NONE_LEFT else kinds[0]


def _options(game: Game) -> list[int | str]:
    step, seat = game.call
    state = game.state
    if step in ABILITY_OF:
        return _night_options(game, ABILITY_OF[step])
    if step in VOTES:
        return [*range(_most_votes(game) + 1)] if seat in state.alive else []
    if step in GUN_CALLS:
        return [PASS, *sorted(state.alive - {state.gun.holder})] if state.gun else []
    match step:
        case Step.DEAL:
            keep, fresh = [steps.KEEP] * any(game.dealt), [steps.FRESH] * any(game.last_roles)
            return [*keep, steps.RANDOM, steps.CARDS, *fresh]
        case Step.ROLE:
            return [role for role in Role if role in undealt(game)]
        case Step.TABLE:
            others = ((rule, value) for rule in RULE_VALUES for value in RULE_VALUES[rule] if value != game.table[rule])
            return [OK, *(switch(rule, value) for rule, value in others)]
        case Step.BOMB_CODE if attempt(game, Ability.BOMB):
            return [*_CODES]
        case Step.GUN_KIND:
            return [kind for kind, refused in _gun_kinds(game).items() if not refused]
        case Step.BODYGUARD if _guard_chooses(game):
            return [NO, YES]
        case Step.BODYGUARD_GUESS if game.stepping_in and _guard_chooses(game):
            return [*_CODES]
        case Step.BOMB_GUESS:
            return [*_CODES]
        case Step.STATUS_INQUIRY:
            return [NO, YES]
        case Step.SPEECH:
            return [OK, steps.SKIP]
        case Step.LOT:
            return [steps.DRAW, *game.still_in(game.tied)]
        case Step.HANDSHAKE:
            return [f"{first}+{second}" for first, second in combinations(sorted(state.alive), 2)]
    return []


def _night_options(game: Game, ability: Ability) -> list[int | str]:
    targets = [] if is_expelled(game, ability) else legal_targets(game.state, ability, game.table)
    may_pass = targets and not refusal(game.state, Action(ability, None), game.table)
    return [*targets, PASS] if may_pass else [*targets]


def _gun_kinds(game: Game) -> dict[str, Finding | None]:
    gun = attempt(game, Ability.GUN)
    kinds = (steps.LIVE, steps.BLANK) if gun else ()
    return {kind: refusal(game.state, gun._replace(live=kind == steps.LIVE), game.table) for kind in kinds if gun}


def _guard_chooses(game: Game) -> bool:
    """Even a blocked Bodyguard does, since he is not told of the block."""
    guard, bomb = game.state.seat_of(Role.BODYGUARD), game.state.bomb
    return bomb is not None and guard in game.state.alive and guard != bomb.target


def _most_votes(game: Game) -> int:
    if game.call.step is Step.VOTE:
        return len(game.state.alive) - 1
    cast = sum(votes for seat, votes in game.tally if seat in game.state.alive)
    return max(0, vote.exit_voters(game.state, game.defendants) - cast)


def _name_the_rule(game: Game, value: str) -> None:
    """Have the engine refuse the answer, if it is a move at all."""
    step, candidate = game.call
    state, number = game.state, as_number(value)
    seat = number if number in game.seats else None
    refused = None
    if step in ABILITY_OF and (seat or value == PASS):
        refused = refusal(state, night_action(game, ABILITY_OF[step], seat), game.table)
        if seat and not refused and is_expelled(game, ABILITY_OF[step]):
            raise Refused("moderate.expelled-tonight")
    elif step is Step.GUN_KIND:
        refused = _gun_kinds(game).get(value)
    elif step in GUN_CALLS and seat:
        _check_shot(game, seat)
    elif step in VOTES and candidate and number is not None:
        vote.first_vote(state, {candidate: number})
        if number > _most_votes(game):
            rules = ("vote-defendants", "vote-several-defendants")
            refused = Finding(Kind.OVERCOUNT, rules, value=vote.exit_voters(state, game.defendants))
    elif step is Step.HANDSHAKE:
        if (pair := as_pair(value)) and set(pair) <= set(game.seats):
            handshake(state, *pair)
    elif step is Step.LOT and seat:
        raise Refused("moderate.not-tied")
    elif number is not None and choices(game) == _CODES:
        raise Refused("moderate.bad-code")
    if refused:
        raise IllegalMove(refused)


def _check_shot(game: Game, target: int) -> None:
    if game.phase is not Phase.DAY or game.state.voting or game.end:
        raise Refused("moderate.gun-closed")
    if game.state.gun is None:
        raise Refused("moderate.no-gun")
    guns.fire_gun(game.state, game.state.gun.holder, target, game.table)
    if game.call.step in steps.NOON:
        raise Refused("moderate.gun-at-noon")


def _check_aside(game: Game, answer: Answer) -> None:
    if game.winner or not game.is_dealt or game.call.step in (Step.DEAL, Step.CARD):
        raise Refused("moderate.not-now")
    if answer.event is Aside.INQUIRE and answer.value != OK:
        raise Refused("moderate.not-a-choice")
    if answer.event is Aside.INQUIRE:
        if game.phase is not Phase.DAY or game.end or inquiries_left(game) <= 0:
            raise Refused("moderate.no-inquiry")
        return
    seat = as_number(answer.value)
    if seat is None or seat not in game.seats:
        raise Refused("moderate.which-player")
    require_in_game(game.state, seat)
    if seat in game.expelled and game.phase is Phase.NIGHT and answer.event in steps.EXIT_ASIDES:
        raise Refused("moderate.already-expelled")
    if answer.event is Aside.FIRE:
        _check_shot(game, seat)
    elif answer.event is Aside.GRANT and (game.call.step is not Step.SPEECH or seat == game.call.seat):
        raise Refused("moderate.no-challenge")
    elif answer.event is Aside.FLOOR and not (game.call.step is Step.SPEECH and seat in waiting(game, Step.SPEECH)):
        raise Refused("moderate.no-floor")


def _is_fair_draw(game: Game, answer: Answer) -> bool:
    if (answer.event, answer.value) == (Step.DEAL, steps.RANDOM):
        return sorted(answer.drawn) == sorted(game.cast)
    if (answer.event, answer.value) == (Step.LOT, steps.DRAW):
        return answer.drawn in [(str(seat),) for seat in game.still_in(game.tied)]
    return not answer.drawn
