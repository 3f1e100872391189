import pytest

from zodiac_ref.engine.cast import ROLES, Ability, Role
from zodiac_ref.engine.table import DEFAULT_TABLE, TABLE_VALUES, other_value
from zodiac_ref.engine.variant import PLAYER_COUNTS
from zodiac_ref.learn.cards import card
from zodiac_ref.learn.matchups import DayMove, Effect, matchup
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.messages import role_name
from zodiac_ref.rulebook.rules import entry


@pytest.mark.parametrize(
    ("move", "target", "effect", "rule"),
    [
        (Ability.MAFIA_SHOT, Role.ZODIAC, Effect.NOTHING, "zodiac-immune"),
        (Ability.MAFIA_SHOT, Role.BODYGUARD, Effect.LEAVES, "mafia-shot"),
        (Ability.ZODIAC_SHOT, Role.BODYGUARD, Effect.BACKFIRES, "zodiac-backfire"),
        (Ability.PROFESSIONAL_SHOT, Role.DOCTOR, Effect.BACKFIRES, "professional-backfire"),
        (Ability.BLOCK, Role.BODYGUARD, Effect.CANNOT_DEFUSE, "magician-bodyguard"),
        (Ability.BLOCK, Role.DOCTOR, Effect.DISABLED, "magician-blocked-action"),
        (Ability.BLOCK, Role.CITIZEN, Effect.GUN_ONLY, "magician-gun"),
        (Ability.BOMB, Role.BODYGUARD, Effect.DEFUSED, "bomb-on-bodyguard"),
        (Ability.BOMB, Role.MAGICIAN, Effect.FORBIDDEN, "bomb-plant"),
        (Ability.SAVE, Role.BOMBER, Effect.SAVED, "doctor-saves-mafia"),
        (Ability.INQUIRY, Role.AL_CAPONE, Effect.NEGATIVE, "capone-negative"),
        (Ability.GUN, Role.GUNNER, Effect.FORBIDDEN, "gun-not-self"),
        (Ability.PICK, Role.ZODIAC, Effect.BACKFIRES, "ocean-bad-pick"),
        (DayMove.LIVE_GUN, Role.ZODIAC, Effect.LEAVES, "zodiac-day-exits"),
    ],
)
def test_a_matchup_has_its_effect_and_its_rule(move, target, effect, rule):
    found = matchup(move, target, DEFAULT_TABLE)
    assert (found.effect, found.rules[0]) == (effect, rule)


@pytest.mark.parametrize("switch", TABLE_VALUES)
def test_a_matchup_that_a_table_rule_changes_cites_it(switch):
    other = {**DEFAULT_TABLE, switch: other_value(DEFAULT_TABLE, switch)}
    for move in (*Ability, *DayMove):
        for role in ROLES:
            usual, changed = matchup(move, role, DEFAULT_TABLE), matchup(move, role, other)
            assert usual.effect is changed.effect or switch in set(usual.switches) & set(changed.switches)


def test_no_night_shot_is_listed_as_removing_zodiac():
    shown = card(Role.ZODIAC, "en", variant_for())
    assert {each.move for each in shown.removed_by} == {Ability.BOMB, DayMove.LIVE_GUN, DayMove.VOTE}
    assert shown.removed_when_blocked == ()


def test_a_card_follows_the_table_rules():
    shown = card(Role.ZODIAC, "en", variant_for(table=DEFAULT_TABLE | {"table-blocked-zodiac": "vulnerable"}))
    assert [each.move for each in shown.removed_when_blocked] == [
        Ability.MAFIA_SHOT,
        Ability.PROFESSIONAL_SHOT,
    ]


def test_stepping_in_is_a_way_out_for_the_bodyguard():
    assert "bomb-sacrifice" in {each.rules[0] for each in card(Role.BODYGUARD, "en", variant_for()).removed_by}


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_every_point_on_a_card_cites_a_rule(role, lang):
    shown = card(role, lang, variant_for())
    assert shown.abilities and shown.mistakes
    for point in (shown.goal, shown.wakes, *shown.abilities, *shown.mistakes):
        assert [entry(rule, lang) for rule in point.rules]


@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_a_card_speaks_only_of_roles_in_the_cast(count):
    variant = variant_for(count)
    absent = [role_name(role, "en") for role in ROLES if role not in variant.cast]
    absent += [] if Role.BOMBER in variant.cast else ["bomb"]
    for role in variant.roles:
        shown = card(role, "en", variant)
        written = " ".join([shown.summary, *(each.text for each in (shown.wakes, *shown.abilities, *shown.mistakes))])
        assert [name for name in absent if name in written] == []
        assert {each.target for each in shown.does} <= set(variant.cast)
        assert {each.move for each in (*shown.meets, *shown.removed_by)} <= {*variant.abilities, *DayMove}


def test_zodiacs_shot_is_tried_on_one_of_his_nights():
    odd = DEFAULT_TABLE | {"house-zodiac-nights": "odd"}
    assert matchup(Ability.ZODIAC_SHOT, Role.BODYGUARD, odd).effect is Effect.BACKFIRES
