import pytest

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import DEFAULT_TABLE, RULE_VALUES
from zodiac_ref.engine.variant import PLAYER_COUNTS, Flaw, ImpossibleCast, check_cast, in_book_order
from zodiac_ref.rulebook.advice import advice, card_text
from zodiac_ref.rulebook.casts import cast_advice, published_cast, suggested_cast, variant_for, word_flaw, word_source
from zodiac_ref.rulebook.in_force import answer_text
from zodiac_ref.rulebook.messages import LANGS
from zodiac_ref.rulebook.rules import entry, reminders
from zodiac_ref.rulebook.store import load


def swapped(count, *pairs):
    cast = list(suggested_cast(count))
    for old, new in pairs:
        cast[cast.index(Role(old))] = Role(new)
    return cast


@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_each_suggested_cast_can_be_played(count):
    cast = suggested_cast(count)
    check_cast(cast)
    assert (len(cast), cast) == (count, in_book_order(cast))


@pytest.mark.parametrize(
    ("count", "told"),
    [
        (8, "The game takes 9 to 15 players, not 8."),
        (9, "With 9 players, leave out the Bomber, Ocean and one Citizen."),
        (10, "With 10 players, leave out the Bomber and one Citizen."),
        (11, "With 11 players, leave out one Citizen."),
        (13, "With 13 players, add one Citizen."),
        (14, "With 14 players, add a plain Mafia member and one Citizen."),
        (15, "With 15 players, add a plain Mafia member and 2 Citizens."),
    ],
)
def test_the_advice_for_a_count_says_what_changes_and_what_is_published(count, told):
    assert cast_advice(count, "en").startswith(told)
    assert "Only the cast of 12 is published" in cast_advice(count, "en")
    assert "فقط ترکیب ۱۲ نفره منتشر شده" in cast_advice(count, "fa")


@pytest.mark.parametrize(
    ("cast", "flaw"),
    [
        (suggested_cast(9)[1:], Flaw.PLAYER_COUNT),
        (swapped(12, ("zodiac", "citizen")), Flaw.ZODIAC_COUNT),
        (swapped(12, ("citizen", "zodiac")), Flaw.ZODIAC_COUNT),
        (swapped(12, ("citizen", "doctor")), Flaw.ROLE_TWICE),
        (swapped(9, ("al-capone", "citizen"), ("magician", "citizen")), Flaw.MAFIA_COUNT),
        (swapped(15, ("citizen", "mafia")), Flaw.MAFIA_COUNT),
        (swapped(10, ("citizen", "mafia"), ("ocean", "bomber")), Flaw.TOWN_TOO_SMALL),
    ],
)
def test_an_impossible_cast_is_refused_with_its_reason(cast, flaw):
    with pytest.raises(ImpossibleCast) as refused:
        check_cast(cast)
    assert refused.value.flaw is flaw
    assert all(word_flaw(refused.value, lang).endswith(".") for lang in LANGS)


def test_a_cast_is_published_whatever_its_seating_and_only_with_those_roles():
    assert word_source(published_cast()[::-1], "en").startswith("This is the published cast")
    assert "the table's own" in word_source(swapped(12, ("bomber", "mafia")), "en")


def test_every_condition_of_a_point_can_hold_and_cites_rules():
    cards = [part for card in load("roles")["roles"].values() for part in card.values()]
    written = [*load("checklist"), *(each for part in cards for each in (part if isinstance(part, list) else [part]))]
    possible = {**RULE_VALUES, "without": tuple(Role), "cast": ("unpublished",)}
    for condition, other in (pair for each in written for pair in each.get("instead", {}).items()):
        assert all(value in possible[subject] for subject, value in (part.split("=") for part in condition.split()))
        assert other is None or (other["en"] and other["fa"] and all(entry(r, "en") for r in other.get("rules", ())))


def test_zodiacs_abilities_tell_of_his_immunity_and_the_bodyguard():
    cited = {rule for point in advice(Role.ZODIAC, "fa", variant_for()).abilities for rule in point.rules}
    assert cited >= {"zodiac-immune", "zodiac-backfire"}


def test_a_card_as_text_follows_the_house_rules_and_says_so():
    text, rules = card_text(Role.DOCTOR, "en", variant_for(table=DEFAULT_TABLE | {"house-self-saves": "two"}))
    assert "By house rule you may choose yourself twice" in text
    assert (rules[0], "house-self-saves" in rules) == ("doctor-save", True)


def test_the_reminders_follow_the_cast_and_the_house_rules():
    told = {each.id: each for each in reminders("en", variant_for(9, DEFAULT_TABLE | {"house-zodiac-nights": "odd"}))}
    assert told.keys().isdisjoint({"bomb", "ocean"})
    assert "odd ones" in told["nights"].text
    assert told["cast"].rules == ("setup-other-counts",)


def test_an_answer_says_where_this_table_departs_from_it():
    text, cited = answer_text("doctor-self-save", "en", DEFAULT_TABLE | {"house-self-saves": "two"})
    assert text.endswith("in a departure from rule 6.2: The Doctor may save himself twice.")
    assert cited == ("doctor-self-save", "house-self-saves")
    assert answer_text("doctor-self-save", "fa", DEFAULT_TABLE).text == entry("doctor-self-save", "fa").text


def test_a_changed_table_rule_shows_beside_the_rule_and_in_the_reminder_that_it_bears_on():
    table = DEFAULT_TABLE | {"table-blocked-bodyguard": "bodyguard-hit"}
    assert answer_text("zodiac-backfire", "en", table).rules == ("zodiac-backfire", "table-blocked-bodyguard")
    assert any("an unblocked Bodyguard" in each.text for each in reminders("en", variant_for(table=table)))
