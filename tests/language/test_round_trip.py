"""What `understood` prints must be read back, strictly, as the same facts, in both languages."""

import random

import pytest

from zodiac_ref.engine.cast import ROLES
from zodiac_ref.language.describe import as_text, describe, labels_for
from zodiac_ref.language.facts import Fact, act, in_order
from zodiac_ref.language.kinds import DAY, GAME_QUESTIONS, KINDS, NIGHT, NOBODY, SCENE, TEAM
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.strict import read_plain
from zodiac_ref.language.symbols import ABILITIES
from zodiac_ref.rulebook.messages import LANGS

PLAYERS = [*map(str, ROLES), "mafia", "plain-mafia"]
NAMES = ["Sara", "Zorb", "Will", "آزاده", "نجات", "#7"]


def random_fact(kind, dice):
    fillers = {"who": PLAYERS, "whom": PLAYERS, "ability": ABILITIES}
    args = [dice.choice(fillers.get(slot) or "0123456789") for slot in KINDS[kind]]
    if kind == "shot":
        return Fact(kind, (dice.choice([TEAM, "zodiac", "professional"]), dice.choice([*PLAYERS, NOBODY])))
    if kind in NIGHT and len(args) > 1 and dice.random() < 0.9:
        target = (
            NOBODY if kind in ("block", "bomb", "save", "inquiry", "gun", "pick") and dice.random() < 0.1 else args[1]
        )
        args[:2] = act(kind, target).args
    return Fact(kind, tuple(args))


def read_back(facts, names, lang):
    text = as_text(describe(facts, lang, labels_for(facts, names, lang)))
    reading = read_plain(text, scan(text).tokens)
    assert reading, text
    return reading, text


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("kind", [*SCENE, *NIGHT, *DAY, *GAME_QUESTIONS])
def test_each_kind_of_fact_is_read_back_as_itself(kind, lang):
    dice = random.Random(kind)
    for _ in range(25):
        facts = (random_fact(kind, dice),)
        reading, text = read_back(facts, {}, lang)
        assert reading.facts == facts, text


@pytest.mark.parametrize("lang", LANGS)
def test_a_whole_situation_with_names_is_read_back_as_itself(lang):
    dice = random.Random(lang)
    for _ in range(500):
        facts = in_order(random_fact(kind, dice) for kind in dice.sample([*SCENE, *NIGHT, *DAY], dice.randint(2, 9)))
        roles = sorted({player for fact in facts for player in fact.players if player in ROLES and player != "citizen"})
        acting = {fact.args[0] for fact in facts if fact.ability and fact.args[1] == NOBODY}
        names = dict(zip([role for role in roles if role not in acting], dice.sample(NAMES, dice.randint(0, 3))))  # noqa: B905
        reading, text = read_back(facts, names, lang)
        assert (reading.facts, reading.names) == (facts, names), text
