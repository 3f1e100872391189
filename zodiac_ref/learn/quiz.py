"""Questions whose right answer is the engine's, and whose wrong answers are the usual misreadings."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.engine.findings import EXITS, Finding, Kind
from zodiac_ref.engine.situation import Situation, play
from zodiac_ref.engine.table import Table
from zodiac_ref.engine.variant import Variant
from zodiac_ref.learn.matchups import SHOTS
from zodiac_ref.learn.mistakes import mistaken_exits
from zodiac_ref.learn.outcomes import Answer
from zodiac_ref.learn.situations import Level, actions_in, draw_situation, roles_in
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.ruling import Ruling, rule
from zodiac_ref.ruling.results import results_of

ILLEGAL = Answer("illegal")
WHO_LEAVES = "out"

_MOST_OPTIONS = 4
_DRAWS_FOR_A_NEW_LESSON = 12
_NEAR_MISSES = (
    Kind.SAVED,
    Kind.SAVE_USELESS,
    Kind.IMMUNE,
    Kind.BOMB_DEFUSED,
    Kind.GUN_BLOCKED,
    Kind.HOLDER_STAYS,
)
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
    ruling: Ruling
    table_values: tuple[tuple[str, str], ...]  # the table and house rules that the ruling hangs on, to be stated
    lessons: tuple[str, ...]  # the rules to reread after a wrong answer


def questions(
    seed: int, count: int, level: Level | None, role: Role | None, variant: Variant, lang: Lang
) -> Iterator[Question]:
    """The same for a seed in both languages. With no level, they go from single actions to whole nights."""
    rng = Random(seed)
    taught: set[tuple[str, ...]] = set()
    for index in range(count):
        current = level or _level_at(index / count)
        drawn = _drawn(rng, current, role, variant, lang)
        for _ in range(_DRAWS_FOR_A_NEW_LESSON):
            situation, ruling = next(drawn)
            if ruling.deciding[:1] not in taught:
                break
        taught.add(ruling.deciding[:1])
        yield _question(rng, current, situation, ruling, variant.table)


def _level_at(progress: float) -> Level:
    if progress < 0.3:
        return Level.SINGLE_ACTION
    return Level.INTERACTION if progress < 0.8 else Level.WHOLE_NIGHT


def _drawn(
    rng: Random, level: Level, role: Role | None, variant: Variant, lang: Lang
) -> Iterator[tuple[Situation, Ruling]]:
    while True:
        situation = draw_situation(rng, level, role, variant)
        if role is None or role in roles_in(situation):
            ruling = rule(situation, variant.table, lang)
            if _has_a_point(level, situation, ruling):
                yield situation, ruling


def _has_a_point(level: Level, situation: Situation, ruling: Ruling) -> bool:
    """Blocks and saves with nothing to stop teach nothing, and only a block meets an inquiry."""
    abilities = {action.ability for action in actions_in(situation)}
    if level is Level.INTERACTION and Ability.INQUIRY in abilities and Ability.BLOCK not in abilities:
        return False
    return ruling.status == "illegal" or not (abilities and abilities <= {Ability.BLOCK, Ability.SAVE})


def _question(rng: Random, level: Level, situation: Situation, ruling: Ruling, table: Table) -> Question:
    topic = _topic(rng, level, situation, ruling)
    if topic == WHO_LEAVES:
        right = Answer("ruled", ruling.out)
        wrong = [Answer("ruled", out) for out in mistaken_exits(rng, situation, ruling, table)]
    else:
        right = Answer("ruled", results=((topic, ruling.results[topic]),))
        wrong = [Answer("ruled", results=((topic, fate),)) for fate in _other_results(rng, topic, situation)]
    if ruling.status == "illegal":
        right = ILLEGAL
    # Offered with every single action, so that its presence gives nothing away.
    offered = [right, *([ILLEGAL] if level is Level.SINGLE_ACTION and actions_in(situation) else []), *wrong]
    options = list(dict.fromkeys(offered))[:_MOST_OPTIONS]
    rng.shuffle(options)
    values = tuple((switch, table[switch]) for switch in (*ruling.table_rules, *ruling.house_rules))
    lessons = _lessons(situation, ruling, topic, table)
    return Question(level, situation, topic, tuple(options), options.index(right), ruling, values, lessons)


def _topic(rng: Random, level: Level, situation: Situation, ruling: Ruling) -> str:
    if not actions_in(situation):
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


def _lessons(situation: Situation, ruling: Ruling, topic: str, table: Table) -> tuple[str, ...]:
    """The rules behind what was asked, leaving out those behind the rest of the night."""
    findings = play(situation, table).findings if ruling.status == "ruled" else ()
    if topic == WHO_LEAVES:
        relevant = [found for found in findings if _bears_on_exits(found)]
    else:
        relevant = [found for found in findings if topic in results_of([found])]
    behind = {found.rules[0] for found in relevant}
    return tuple(cited for cited in ruling.citations if cited in behind) or ruling.deciding[:1]


def _bears_on_exits(found: Finding) -> bool:
    if found.kind is Kind.ACTION_BLOCKED:
        return found.value in (*SHOTS, Ability.SAVE, Ability.PICK)
    return found.kind in EXITS or found.kind in _NEAR_MISSES
