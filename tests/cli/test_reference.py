import io
import json
import os
import subprocess
import sys

import pytest

from zodiac_ref.cli import main
from zodiac_ref.display.modes import Mode
from zodiac_ref.display.roles import card_view
from zodiac_ref.display.rulebook import guide_view
from zodiac_ref.display.screen import Screen
from zodiac_ref.engine.cast import ROLES, Role
from zodiac_ref.engine.table import DEFAULT_TABLE, RULE_VALUES
from zodiac_ref.learn.cards import card
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.messages import role_name
from zodiac_ref.rulebook.rules import faq, how_to_play, rules


@pytest.fixture
def zodiac(capsys, monkeypatch):
    monkeypatch.delenv("ZODIAC_LANG", raising=False)

    def run(*args, status=0):
        assert main(args) == status
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in args else out

    return run


def test_rules_as_json_lists_every_rule(zodiac):
    listed = zodiac("rules", "--json")["rules"]
    assert [each["id"] for each in listed] == [rule.id for rule in rules("en")]
    assert all({"id", "title", "text", "number", "status"} <= each.keys() for each in listed)


@pytest.mark.parametrize("what", ["5.4", "۵.۴", "۵٫۴", "zodiac-backfire"])
def test_one_rule_by_number_or_id(zodiac, what):
    assert [each["number"] for each in zodiac("rules", what, "--json")["rules"]] == ["5.4"]


@pytest.mark.parametrize("what", ["7", "۷", "detective", "The Detective"])
def test_a_chapter_by_number_id_or_title(zodiac, what):
    assert [each["number"] for each in zodiac("rules", what, "--json")["rules"]] == ["7.1", "7.2"]


def test_a_rule_shows_its_status_example_and_links(zodiac):
    shown = zodiac("rules", "5.4", "--lang", "en")
    assert all(part in shown for part in ("[stated]", "Zodiac leaves.", "9.9", "FAQ 1"))


def test_a_table_rule_marks_the_value_in_force(zodiac):
    shown = zodiac("rules", "15.2", "--lang", "en", "--table", "blocked-zodiac=vulnerable")
    assert "[in force]\n    --table blocked-zodiac=vulnerable" in shown


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_every_rule_can_be_read_alone_and_in_the_whole_book(zodiac, lang):
    book = zodiac("rules", "all", "--lang", lang)
    for rule in rules(lang):
        assert rule.text in book
        assert rule.text in zodiac("rules", rule.id, "--lang", lang)


@pytest.mark.parametrize("command", ["rules", "roles", "faq"])
def test_finding_nothing_is_status_1(zodiac, command):
    assert "99.9" in zodiac(command, "99.9", status=1)
    assert zodiac(command, "99.9", "--json", status=1) == {command: []}


def test_each_faq_entry_is_under_every_role_that_it_concerns(zodiac):
    shown = zodiac("faq", "--lang", "fa")
    assert [shown.count(each.title) for each in faq("fa")] == [len(each.roles) for each in faq("fa")]
    assert [each["id"] for each in zodiac("faq", "--json")["faq"]] == [each.id for each in faq("en")]


@pytest.mark.parametrize(
    ("typed", "role"), [("bodygaurd", "bodyguard"), ("Al Capone", "al-capone"), ("اسنایپر", "professional")]
)
def test_a_role_by_typo_or_nickname(zodiac, typed, role):
    assert [each["id"] for each in zodiac("roles", typed, "--json")["roles"]] == [role]


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("value", [0, 1, -1], ids=["default-table", "every-rule-switched", "last-values"])
def test_every_card_fits_a_screen_of_80_by_24_with_the_prompt(lang, value):
    table = {rule: values[value] for rule, values in RULE_VALUES.items()}
    screen = Screen(lang, Mode.VISUAL, columns=80)
    assert max(len(screen.lines(*card_view(card(role, lang, variant_for(table=table)), lang))) for role in Role) <= 23


def test_a_persian_card_has_no_dot_to_be_read_as_zero(zodiac):
    assert zodiac("roles", "دکتر").startswith("دکتر | شهر")


def test_a_role_of_another_scenario_gets_no_card(zodiac):
    shown = zodiac("roles", "godfather", "--lang", "en", status=1)
    assert "not in the Zodiac scenario" in shown
    assert "Al Capone" in shown


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_each_card_is_found_by_its_own_name_and_in_its_language(zodiac, role, lang):
    assert zodiac("roles", role_name(role, lang)).startswith(role_name(role, lang))


@pytest.mark.parametrize(
    ("line", "offered"),
    [("zodiac roles bo", ["bomber", "bodyguard"]), ("zodiac rules zodiac-b", ["zodiac-backfire"])],
)
def test_the_shell_completes_roles_and_rule_ids(line, offered):
    env = {**os.environ, "_ZODIAC_COMPLETE": "complete_bash", "COMP_WORDS": line, "COMP_CWORD": "2"}
    done = subprocess.run([sys.executable, "-m", "zodiac_ref"], env=env, capture_output=True, text=True, check=True)
    assert done.stdout.split() == offered


@pytest.mark.parametrize("command", [["roles"], ["roles", "doctor"], ["quiz", "--count", "1"]])
def test_another_cast_is_never_passed_off_as_published(zodiac, monkeypatch, command):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    shown = " ".join(zodiac(*command, "--player-count", "10", "--lang", "en").split())
    assert "Only the cast of 12 is published" in shown


def test_the_roles_follow_the_player_count(zodiac):
    counts = {each["id"]: each["count"] for each in zodiac("roles", "--player-count", "14", "--json")["roles"]}
    assert (counts["mafia"], counts["citizen"], sum(counts.values())) == (1, 3, 14)
    assert "has no Bomber" in zodiac("roles", "bomber", "--player-count", "10", "--lang", "en")
    assert zodiac("roles", "مافیای ساده").startswith("مافیای ساده | مافیا")


def test_a_rule_says_when_a_house_rule_departs_from_it(zodiac):
    assert "16.3" not in zodiac("search", "6.2", "--lang", "en")
    for command in ("rules", "search"):
        assert "departure from rule 6.2" in zodiac(command, "6.2", "--table", "self-saves=two", "--lang", "en")


def test_an_example_follows_the_rules_in_force(zodiac):
    assert "Zodiac leaves." in zodiac("rules", "15.1", "--lang", "en").split("Example")[1]
    changed = zodiac("rules", "15.1", "--table", "blocked-bodyguard=bodyguard-hit", "--lang", "en")
    assert "The Bodyguard leaves." in changed.split("Example")[1]
    assert "not allowed" in zodiac("rules", "5.1", "--table", "zodiac-nights=odd", "--lang", "en").split("Example")[1]


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_game_in_brief_fits_one_screen(lang):
    screen = Screen(lang, Mode.VISUAL, columns=80)
    assert len(screen.lines(*guide_view([how_to_play(lang)], lang, DEFAULT_TABLE))) <= 23


def test_the_glossary_is_listed_and_searched(zodiac):
    assert "یارفروشی" in zodiac("rules", "اصطلاحات")
    assert zodiac("search", "کاور", "--json")["hits"][0].keys() >= {"id", "title", "text", "roles", "example"}
