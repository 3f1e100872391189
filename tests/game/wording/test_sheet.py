import re

import pytest

from tests.game.playing import rules
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import RULE_VALUES
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.wording.sheet import section, sheet
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.rules import find_rule
from zodiac_ref.rulebook.store import load


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_sheet_has_the_order_and_the_words_of_the_game(start, lang):
    moderator = start(lang=lang).night().go_to("mafia")
    answers = {"zodiac": 10, "gunner": 4, "gun-kind": "live", "ocean": 4}
    for item in section(Phase.NIGHT, lang, variant_for(), 2).items:
        assert (moderator.prompt.step, moderator.prompt.say) == (item.step, item.say)
        moderator.type(answers.get(item.step, moderator.prompt.choices[-1]))
    assert moderator.prompt.step == "morning"


def test_zodiac_is_not_called_on_an_odd_night():
    assert "zodiac" not in [item.step for item in section(Phase.NIGHT, "en", variant_for(), 3).items]


def test_the_tables_come_from_the_engine():
    votes, chaos = sheet("en", variant_for()).grids
    assert votes.rows[:2] == [["12, 11", "6"], ["10, 9", "5"]]
    assert ["Zodiac, Mafia and Town", "Mafia and Town", "Mafia"] in chaos.rows


@pytest.mark.parametrize("area", ["script", "notes", "moderate"])
def test_both_languages_cite_the_same_real_rules(area):
    for key, wording in load(f"messages/{area}").items():
        english, persian = (re.findall(r"\d+\.\d+", fold(wording[lang])) for lang in ("en", "fa"))
        assert english == persian, key
        assert all(find_rule(number, "en") for number in english), key


def calls(count=12, **changes):
    sections = sheet("en", variant_for(count, rules(**changes))).sections
    return {item.step: item for part in sections for item in part.items}


def test_the_sheet_follows_the_cast():
    assert not {"bomber", "bomb-code", "ocean", "bodyguard"} & set(calls(9))
    assert "bomb" not in " ".join(calls(9)["morning"].say)
    assert sheet("en", variant_for(15)).grids[0].rows[0] == ["15", "8"]


def test_the_sheet_follows_the_rules_in_force():
    changed = calls(blocked_bodyguard="bodyguard-hit", zodiac_nights="odd", self_saves="two", last_words="timed")
    assert "a blocked Bodyguard is hit like anyone else" in changed["zodiac"].private[0]
    assert changed["zodiac"].when.startswith("odd nights only")
    assert changed["doctor"].private[0].startswith("Two self-saves")
    assert set(changed) - set(calls()) == {"last-words"}


@pytest.mark.parametrize("area", ["script", "checklist"])
def test_every_condition_names_a_role_or_a_rules_value(area):
    known = {*Role, "several-mafia", *(f"{rule}={value}" for rule in RULE_VALUES for value in RULE_VALUES[rule])}
    used = {word.lstrip("!") for key in load(f"messages/{area}") for word in key.partition(" if ")[2].split()}
    assert set() < used <= known
