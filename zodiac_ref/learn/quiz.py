"""Questions whose right answer is the engine's, and whose wrong answers are the usual misreadings."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, Ability, Role
from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.situation import Fire, Night, Noon, Situation, play
from zodiac_ref.engine.state import Action
from zodiac_ref.engine.table import Table
from zodiac_ref.learn.matchups import SHOTS
from zodiac_ref.learn.outcomes import Answer
from zodiac_ref.learn.situations import Level, draw_situation
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.ruling import Ruling, rule

ILLEGAL = Answer("illegal")
WHO_LEAVES = "out"

_MOST_OPTIONS = 4
_DRAWS_FOR_A_NEW_LESSON = 12
# The possible results, where one of these and not an exit is the question.
_FATES = {
    "inquiry": ("positive", "negative", "none"),
    "bomb": ("defused", "exploded", "lost", "blocked"),
    "gun": ("live", "blank", "lost", "blocked"),
    "winner": ("town", "mafia", "zodiac", "chaos", "none"),
}


class Question(NamedTuple):
    level: Level
    situation: Situation
    topic: str  # WHO_LEAVES, or a key of the ruling's results
    options: tuple[Answer, ...]
    right: int  # an index into the options
    ruling: Ruling  # its table rules must be stated with the question


def questions(
    seed: int, count: int, level: Level | None, role: Role | None, table: Table, lang: Lang
) -> Iterator[Question]:
    """The same for a seed in both languages. With no level, they go from single actions to whole nights."""
    rng = Random(seed)
    taught: set[tuple[str, ...]] = set()
    for index in range(count):
        current = level or _level_at(index / count)
        drawn = _drawn(rng, current, role, table, lang)
        for _ in range(_DRAWS_FOR_A_NEW_LESSON):
            situation, ruling = next(drawn)
            if ruling.deciding[:1] not in taught:
                break
        taught.add(ruling.deciding[:1])
        yield _question(rng, current, situation, ruling, table)


def _level_at(progress: float) -> Level:
    if progress < 0.3:
        return Level.SINGLE_ACTION
    return Level.INTERACTION if progress < 0.8 else Level.WHOLE_NIGHT


def _drawn(
    rng: Random, level: Level, role: Role | None, table: Table, lang: Lang
) -> Iterator[tuple[Situation, Ruling]]:
    while True:
        situation = draw_situation(rng, level, role, table)
        if role is None or role in _involved(situation):
            ruling = rule(situation, table, lang)
            if _has_a_point(situation, ruling):
                yield situation, ruling


def _has_a_point(situation: Situation, ruling: Ruling) -> bool:
    """Blocks and saves with nothing to stop teach nothing."""
    abilities = {action.ability for action in _actions(situation)}
    return ruling.status == "illegal" or not (abilities and abilities <= {Ability.BLOCK, Ability.SAVE})


def _question(rng: Random, level: Level, situation: Situation, ruling: Ruling, table: Table) -> Question:
    topic = _topic(rng, level, situation, ruling)
    if topic == WHO_LEAVES:
        right = Answer("ruled", ruling.out)
        wrong = list(_wrong_exits(rng, situation, ruling, table))
    else:
        right = Answer("ruled", results=((topic, ruling.results[topic]),))
        wrong = [Answer("ruled", results=((topic, fate),)) for fate in _other_results(rng, topic, situation)]
    if ruling.status == "illegal":
        right = ILLEGAL
    # Offered with every single action, so that its presence gives nothing away.
    offered = [right, *([ILLEGAL] if level is Level.SINGLE_ACTION and _actions(situation) else []), *wrong]
    options = list(dict.fromkeys(offered))[:_MOST_OPTIONS]
    rng.shuffle(options)
    return Question(level, situation, topic, tuple(options), options.index(right), ruling)


def _topic(rng: Random, level: Level, situation: Situation, ruling: Ruling) -> str:
    if not _actions(situation):
        return "winner" if "winner" in ruling.results else "votes_needed"
    # A guess or a day shot in the question gives away what became of the bomb or the gun.
    by_day = len(situation.events) > 1
    fates = [key for key in _FATES if key in ruling.results and (key == "inquiry" or not by_day)]
    if level is Level.WHOLE_NIGHT or not fates:
        return WHO_LEAVES
    return rng.choice([*fates, WHO_LEAVES] if ruling.out else fates)


def _other_results(rng: Random, topic: str, situation: Situation) -> Sequence[str | int]:
    if topic in _FATES:
        return _FATES[topic]
    lowest = len(situation.state.alive) // 2 - rng.randrange(2)
    return range(lowest, lowest + _MOST_OPTIONS)


def _wrong_exits(rng: Random, situation: Situation, ruling: Ruling, table: Table) -> Iterator[Answer]:
    """The likeliest mistakes first."""
    misread = [other.out for other in ruling.alternatives if other.status == "ruled"]
    misread += _misreadings(situation, ruling, table)
    rng.shuffle(misread)
    involved = _involved(situation)
    off_by_one = [set(ruling.out) ^ {role} for role in involved]
    rng.shuffle(off_by_one)
    for out in (*misread, *off_by_one, *combinations(involved, 2)):
        yield Answer("ruled", tuple(sorted(set(out), key=situation.state.roles.index)))


def _misreadings(situation: Situation, ruling: Ruling, table: Table) -> Iterator[tuple[Role, ...]]:
    role_at, actions = situation.state.role, _actions(situation)
    shot = tuple(role_at(each.target) for each in actions if each.ability in SHOTS and each.target)
    saved = [role_at(each.target) for each in actions if each.ability is Ability.SAVE and each.target]
    if shot:
        yield tuple(role for role in shot if role not in saved)  # every shot lands
    yield tuple(role for role in ruling.out if role not in saved)  # a save mends anything
    night, *day = situation.events
    assert isinstance(night, Night)
    for overlooked in actions:
        rest = night._replace(actions=tuple(each for each in actions if each is not overlooked))
        try:
            outcome = play(situation._replace(events=(rest, *day)), table)
        except IllegalMove:
            continue
        yield tuple(map(role_at, outcome.exits))


def _actions(situation: Situation) -> list[Action]:
    return [action for event in situation.events if isinstance(event, Night) for action in event.actions]


def _involved(situation: Situation) -> list[Role]:
    """Everyone who acts or is targeted."""
    actions = _actions(situation)
    seats: Iterable[int | None] = [
        *(action.target for action in actions),
        *(event.target for event in situation.events if isinstance(event, Fire)),
    ]
    roles = [situation.state.role(seat) for seat in seats if seat]
    roles += [OWNER.get(action.ability, Role.AL_CAPONE) for action in actions]
    roles += [Role.BODYGUARD for event in situation.events if isinstance(event, Noon)]
    return list(dict.fromkeys(roles))
