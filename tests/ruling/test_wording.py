import re

import pytest

from tests.engine.tabletop import CAST, CITIZEN, GUARD, ZODIAC
from zodiac_ref.engine.cast import Ability, Role, Side
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.state import Charge, new_state
from zodiac_ref.rulebook.messages import LANGS
from zodiac_ref.rulebook.rules import rules
from zodiac_ref.rulebook.store import load
from zodiac_ref.ruling.wording import word_finding

WITH_ABILITY = (
    Kind.PASSED,
    Kind.ACTION_BLOCKED,
    Kind.ACTION_DROPPED,
    Kind.SHOT,
    Kind.IMMUNE,
    Kind.SAVED,
    Kind.NOT_HIS_ABILITY,
    Kind.USED_TWICE,
)
WITH_CHARGE = (Kind.CHARGE_SPENT, Kind.BLOCKED_CHARGE_SPENT, Kind.BLOCKED_CHARGE_KEPT, Kind.NONE_LEFT)
VALUES = {
    **dict.fromkeys(WITH_ABILITY, Ability),
    **dict.fromkeys(WITH_CHARGE, Charge),
    Kind.INQUIRY: ("positive", "negative", "none"),
    Kind.GUN_GIVEN: ("live", "blank"),
    Kind.WIN: Side,
    Kind.SIDE_ANNOUNCED: Side,
    Kind.NOT_IN_CAST: Role,
    Kind.BOMB_UNGUARDED: (None, "absent"),
}
BACKFIRE = Finding(Kind.ZODIAC_BACKFIRE, ("zodiac-backfire",), ZODIAC, GUARD)


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_of_finding_is_a_sentence_in_each_language(kind):
    for value in VALUES.get(kind, (0, 1, 7)):
        finding = Finding(kind, ("setup-cast",), CITIZEN, GUARD, value)
        english, persian = (word_finding(finding, new_state(CAST), {}, lang) for lang in LANGS)
        assert re.fullmatch(r"[A-Z][\w ,;:'-]+\.", english, re.ASCII)
        assert persian.endswith(".")
        assert not re.search("[A-Za-z0-9{}]", persian)


def test_a_wording_for_a_rule_names_one_that_exists():
    ids = {rule.id for rule in rules("en")}
    details = {*ids, *Ability, *Charge, *Side, *VALUES[Kind.INQUIRY], *VALUES[Kind.GUN_GIVEN], "absent", "0", "1"}
    assert {key.partition("/")[2] for key in load("messages/finding") if "/" in key} <= details
    assert {key.partition("/")[2] for key in load("messages/ruling") if "/" in key} <= ids


def test_a_name_gets_its_role_where_the_role_is_the_reason():
    assert "Sara (Bodyguard)" in word_finding(BACKFIRE, new_state(CAST), {GUARD: "Sara"}, "en")
    assert "(" not in word_finding(BACKFIRE, new_state(CAST), {GUARD: "Sara the Bodyguard"}, "en")
    assert "the Bodyguard" in word_finding(BACKFIRE, new_state(CAST), {}, "en")


def test_a_name_is_never_read_as_a_template():
    assert "{seat} {0}" in word_finding(BACKFIRE, new_state(CAST), {GUARD: "{seat} {0}"}, "fa")
