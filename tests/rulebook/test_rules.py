import pytest

from zodiac_ref.engine.cast import Role
from zodiac_ref.rulebook.rules import entry, find_rule


@pytest.mark.parametrize("what", ["5.4", "۵.۴", "٥٫٤", "۵/۴", " 5-4 ", "zodiac-backfire", "Zodiac_Backfire"])
def test_a_rule_is_found_by_its_number_in_any_digits_or_by_its_id(what):
    assert find_rule(what, "fa") == entry("zodiac-backfire", "fa")


def test_a_table_rule_is_found_without_its_prefix():
    assert find_rule("own-team", "en").number == "15.7"


def test_a_tenth_rule_is_not_the_first():
    assert find_rule("9.10", "en").id == "gun-handling"


@pytest.mark.parametrize("what", ["", "5", "5.40", "zodiac", "faq-1"])
def test_nothing_else_is_taken_for_a_rule(what):
    assert find_rule(what, "en") is None


def test_an_faq_entry_carries_its_rules_and_a_typed_example():
    found = entry("faq-1", "en")
    assert found.rules == ("zodiac-backfire", "gun-no-penalty")
    assert found.example.out[0] is Role.BODYGUARD


def test_an_unknown_id_is_an_error():
    with pytest.raises(KeyError):
        entry("zodiac-armor", "en")
