"""Who would leave if a situation were misread in the usual ways."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from zodiac_ref.engine.cast import OWNER, Ability, Role
from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.situation import Fire, Night, Noon, Situation, play
from zodiac_ref.engine.table import Table
from zodiac_ref.learn.matchups import SHOTS
from zodiac_ref.learn.situations import actions_in, roles_in
from zodiac_ref.ruling import Ruling

_CAN_BACKFIRE = (Ability.ZODIAC_SHOT, Ability.PROFESSIONAL_SHOT, Ability.PICK)
_CAN_REMOVE = (*SHOTS, Ability.BOMB)


def mistaken_exits(rng: Random, situation: Situation, ruling: Ruling, table: Table) -> Iterator[tuple[Role, ...]]:
    """The likeliest first, each in seat order. The right answer may be among them."""
    misread = [other.out for other in ruling.alternatives if other.status == "ruled"]
    misread += _misreadings(situation, ruling, table)
    at_risk = _at_risk(situation)
    one_off = [set(ruling.out) ^ {role} for role in at_risk]
    rng.shuffle(misread)
    rng.shuffle(one_off)
    far_fetched = [{*ruling.out, role} for role in roles_in(situation)]
    for out in (*misread, *one_off, (), *combinations(at_risk, 1), *combinations(at_risk, 2), *far_fetched):
        yield tuple(sorted(set(out), key=situation.state.roles.index))


def _misreadings(situation: Situation, ruling: Ruling, table: Table) -> Iterator[tuple[Role, ...]]:
    role_at, actions = situation.state.role, actions_in(situation)
    shot = [role_at(each.target) for each in actions if each.ability in SHOTS and each.target]
    saved = [role_at(each.target) for each in actions if each.ability is Ability.SAVE and each.target]
    if shot:
        yield tuple(role for role in shot if role not in saved)  # every shot lands
    yield tuple(role for role in ruling.out if role not in saved)  # a save mends anything
    for overlooked in actions:
        rest = tuple(each for each in actions if each is not overlooked)
        events = (each._replace(actions=rest) if isinstance(each, Night) else each for each in situation.events)
        try:
            outcome = play(situation._replace(events=tuple(events)), table)
        except IllegalMove:
            continue
        yield tuple(map(role_at, outcome.exits))


def _at_risk(situation: Situation) -> list[Role]:
    """Those whom a player might take to be in danger."""
    role_at, actions = situation.state.role, actions_in(situation)
    roles = [role_at(each.target) for each in actions if each.ability in _CAN_REMOVE and each.target]
    roles += [OWNER[each.ability] for each in actions if each.ability in _CAN_BACKFIRE]
    for event in situation.events:
        if isinstance(event, Fire):
            roles += map(role_at, event)
        elif isinstance(event, Noon):
            roles.append(Role.BODYGUARD)
    return list(dict.fromkeys(roles))
