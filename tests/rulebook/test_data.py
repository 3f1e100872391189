"""The bundled data is checked here, so that start-up need not check it."""

import ast
import re
from collections import Counter
from string import Formatter

import pytest
import yaml

from zodiac_ref.engine.table import HOUSE_VALUES, RULE_VALUES, TABLE_VALUES
from zodiac_ref.language.normalise import fold, has_persian
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.messages import LANGS
from zodiac_ref.rulebook.rules import chapters, faq, glossary, how_to_play, reminders, rules
from zodiac_ref.rulebook.store import DATA, PACKAGE, parse

RULE_IDS = {rule.id for rule in rules("en")}
RESULT_KEYS = {"inquiry", "bomb", "gun", "winner", "votes_needed", "vote"}


def wordings(lang):
    found = [chapter.title for chapter in chapters(lang)] + [each.text for each in reminders(lang, variant_for())]
    for each in (*rules(lang), *faq(lang)):
        found += [each.title, each.text, *([each.example.text] if each.example else [])]
    found += [part for each in (how_to_play(lang), *glossary(lang)) for part in (each.title, each.text)]
    return found + [meaning for rule in rules(lang) for meaning in rule.values.values()]


def without_wording(each):
    example = each.example and each.example._replace(text="")
    bare = each._replace(title="", text="", example=example)
    return bare._replace(values=list(each.values)) if hasattr(each, "values") else bare


def placeholders(template):
    return {slot for _, slot, _, _ in Formatter().parse(template) if slot is not None}


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def repeated_keys(node):
    if isinstance(node, yaml.MappingNode):
        inner = [key for _, value in node.value for key in repeated_keys(value)]
        return repeated(key.value for key, _ in node.value) + inner
    if isinstance(node, yaml.SequenceNode):
        return [key for item in node.value for key in repeated_keys(item)]
    return []


@pytest.mark.parametrize("path", sorted(DATA.rglob("*.yaml")), ids=lambda path: str(path.relative_to(DATA)))
def test_no_key_silently_replaces_another(path):
    assert repeated_keys(yaml.compose(path.read_bytes(), yaml.SafeLoader)) == []


@pytest.mark.parametrize("lang", LANGS)
def test_no_id_is_used_twice(lang):
    assert repeated(each.id for each in (*chapters(lang), *rules(lang), *faq(lang), *glossary(lang))) == []
    assert repeated(each.id for each in reminders(lang, variant_for())) == []


def test_rules_are_numbered_in_order_within_their_chapters():
    for position, chapter in enumerate(chapters("en"), 1):
        numbers = [rule.number for rule in rules("en") if rule.chapter == chapter.id]
        assert chapter.number == str(position)
        assert numbers == [f"{position}.{place}" for place in range(1, len(numbers) + 1)]


def test_both_languages_differ_only_in_wording():
    assert [each[:2] for each in chapters("fa")] == [each[:2] for each in chapters("en")]
    assert list(map(without_wording, rules("fa"))) == list(map(without_wording, rules("en")))


def test_every_reference_leads_to_a_rule():
    cited = {source for rule in rules("en") for source in (*rule.derives_from, *rule.departs_from, *rule.bears_on)}
    cited |= {
        rule
        for each in (*faq("en"), *reminders("en", variant_for()), how_to_play("en"), *glossary("en"))
        for rule in each.rules
    }
    assert cited - RULE_IDS == set()


def test_both_languages_mention_the_same_existing_rule_numbers():
    numbers = {rule.number for rule in rules("en")}
    for english, persian in zip(wordings("en"), wordings("fa"), strict=True):
        mentioned = set(re.findall(r"\d+\.\d+", english))
        assert mentioned <= numbers
        assert mentioned == set(re.findall(r"\d+\.\d+", fold(persian)))


def test_exactly_the_derived_rules_name_their_sources():
    for rule in rules("en"):
        assert rule.status in ("stated", "derived", "custom", "table", "house")
        assert bool(rule.derives_from) == (rule.status == "derived"), rule.id


def test_table_rules_have_the_engines_values_in_its_order():
    assert {rule.id: tuple(rule.values) for rule in rules("en") if rule.values} == RULE_VALUES
    assert {rule.id for rule in rules("en") if rule.status == "table"} == set(TABLE_VALUES)
    assert {rule.id for rule in rules("en") if rule.status == "house"} == set(HOUSE_VALUES)
    assert {rule.id for rule in rules("en") if rule.departs_from} == set(HOUSE_VALUES)


def test_every_id_that_the_engine_cites_is_a_rule():
    families = {rule_id.split("-")[0] for rule_id in RULE_IDS}
    cited = set()
    for path in (PACKAGE / "engine").glob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        enums = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        members = {line.value for enum in enums for line in enum.body if isinstance(line, ast.Assign)}
        texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in members]
        cited |= {text for text in texts if re.fullmatch(r"[a-z]+(-[a-z]+)+", str(text))}
    cited -= {value for values in RULE_VALUES.values() for value in values}
    assert "zodiac-backfire" in cited
    assert {text for text in cited if text.split("-")[0] in families} - RULE_IDS == set()


def test_examples_expect_only_what_a_reply_can_hold():
    for example in filter(None, (each.example for each in (*rules("en"), *faq("en")))):
        assert example.status == "ruled" or (example.status == "illegal" and not example.out)
        assert set(example.results) <= RESULT_KEYS
        assert all(value in RULE_VALUES[rule] for rule, value in example.table.items())


def test_english_is_english():
    assert [text for text in wordings("en") if not text or has_persian(text)] == []


def test_persian_has_persian_letters_digits_and_half_spaces():
    foreign = re.compile(r"[A-Za-z0-9٠-٩يك?,;]|\bن?می ")
    assert [text for text in wordings("fa") if not has_persian(text) or foreign.search(text)] == []


@pytest.mark.parametrize("path", sorted((DATA / "messages").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_message_is_in_both_languages_with_the_same_placeholders(path):
    for key, templates in parse(path).items():
        assert set(templates) == set(LANGS), key
        assert all(isinstance(template, str) and template for template in templates.values()), key
        assert placeholders(templates["en"]) == placeholders(templates["fa"]), key
