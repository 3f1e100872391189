import random

import pytest

from zodiac_ref.engine.table import DEFAULT_TABLE, RULE_VALUES
from zodiac_ref.rulebook.messages import LANGS, message
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.table_rules import parse_table, parse_table_file, read_table

CHOSEN = {"table-own-team": "forbidden", "table-vote-reveal": "announced"}
SAME_FILE = [
    "own-team: forbidden\nvote-reveal: announced\n",
    "---\n# ours\ntable-own-team: 'forbidden'  # no team kills\n\nvote-reveal: \"announced\"\n...",
    "own-team=forbidden\nvote-reveal:announced",
    "Own Team : Forbidden.\n\tVOTE_REVEAL:\t“announced”",
    "15.7: forbidden\n۱۵.۱۰: announced",
    "Friday's table\nown-team: forbidden\nvote-reveal: announced",
    "قوانین میز:\n\u200fown-team:\u00a0forbidden\nvote-reveal: announced",
    "table:\n  - own-team: forbidden\n  - vote-reveal: announced",
    '{"own-team": "forbidden", "vote-reveal": "announced"}',
    '{\n  "own-team": "forbidden",\n  "vote-reveal": "announced"\n}',
    "```yaml\nown-team: forbidden\nvote-reveal: announced\nown-team: forbidden\n```",
]


def fault(read, *arguments):
    with pytest.raises(UserError) as raised:
        read(*arguments)
    error = raised.value
    assert all(message(error.key, lang, **error.values) for lang in LANGS)
    return error.key.removeprefix("userfiles."), error.values.get("line")


@pytest.mark.parametrize("text", SAME_FILE)
def test_every_way_of_writing_the_file_gives_the_same_rules(text):
    assert parse_table(text) == CHOSEN


@pytest.mark.parametrize("rule", RULE_VALUES)
def test_every_value_can_be_set(rule):
    for value in RULE_VALUES[rule]:
        assert read_table([f"{rule}={value}"], None) == {**DEFAULT_TABLE, rule: value}
        assert parse_table(f"{rule}: {value}") == {rule: value}


def test_an_option_beats_the_file_and_the_file_beats_the_base(tmp_path):
    file = tmp_path / "table.yaml"
    file.write_text("own-team: forbidden\nopening: night\n", "utf-16", newline="\r\n")
    base = {**DEFAULT_TABLE, "table-zero-votes": "nobody"}
    assert read_table(["opening=day"], file, base) == {**base, "table-own-team": "forbidden"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("own-tem: forbidden", "table-misspelt-line"),
        ("colour: blue", "table-unknown-line"),
        ("doctor-save: never", "table-unknown-line"),
        ("own-team: no", "table-value-line"),
        ("own-team:", "table-no-value-line"),
        ("opening: day", "table-twice"),
        ("own-team forbidden", "yaml-syntax"),
        ("own-team: 'forbidden", "yaml-syntax"),
        ("own-team: for\x07bidden", "yaml-syntax"),
        ("own-team: [allowed, forbidden]", "yaml-nested"),
        ("deep: " + "[" * 50 + "]" * 50, "yaml-nested"),
        ("deeper: " + "[" * 100_000, "yaml-long"),
        ("a: &a [[], []]\nb: &b [*a, *a]\nc: [*b, *b]", "yaml-alias"),
        ("own-team: !!python/name:os.getcwd", "table-no-value-line"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_names_its_line_and_its_cause(line, cause):
    assert fault(parse_table, f"opening: night\n\n{line}\nzero-votes: lot\n") == (cause, 3)


def test_comments_may_be_many_but_not_lines():
    assert parse_table("# a note\n" * 5000 + SAME_FILE[0]) == CHOSEN
    assert fault(parse_table, "opening: day\n" * 5000) == ("yaml-long", 101)


@pytest.mark.parametrize(
    ("pair", "cause"),
    [
        ("own-team", "table-pair"),
        ("own-team=", "table-no-value"),
        ("own-team=never", "table-value"),
        ("ownteam=allowed", "table-misspelt"),
        ("=", "table-unknown"),
    ],
)
def test_a_faulty_option(pair, cause):
    assert fault(read_table, [pair], None) == (cause, None)


@pytest.mark.parametrize("seed", range(40))
def test_a_mangled_file_never_sets_a_value_that_it_does_not_hold(seed):
    dice = random.Random(seed)
    text = list(dice.choice(SAME_FILE))
    for _ in range(dice.randint(1, 4)):
        text[dice.randrange(len(text))] = dice.choice([*"\n\t\0\"':-=[]{}&*!|>%?\x85", ""])
    try:
        assert parse_table("".join(text)).items() <= CHOSEN.items()
    except UserError:
        assert 1 <= fault(parse_table, "".join(text))[1] <= len("".join(text).splitlines()) + 1


NOTES = ("Phones: face down # always", "«تارگت» آزاد است")
SAME_NOTES = [
    "notes:\n  - Phones: face down # always\n  - «تارگت» آزاد است\nself-saves: two",
    "self-saves: 2\nNotes: |\n  Phones: face down # always\n\n  «تارگت» آزاد است\n",
    "یادداشت‌ها:\nPhones: face down # always\n# not this\n«تارگت» آزاد است\nhouse-self-saves=two",
    "notes:\n- Phones: face\n  down # always\n- '«تارگت» آزاد است'\n  16.3: two",
    'note: >\n  Phones: face\n  down # always\nself saves: ۲\nnote: "«تارگت» آزاد است"',
    'notes: ["Phones: face down # always", "«تارگت» آزاد است"]\nself-saves: two',
    "table:\n  notes:\n    • Phones: face down # always\n    • «تارگت» آزاد است\n  self-saves: two",
]


@pytest.mark.parametrize("text", SAME_NOTES)
def test_notes_stay_as_they_were_written_however_they_are_laid_out(text):
    assert parse_table_file(text) == ({"house-self-saves": "two"}, NOTES)


def test_a_note_may_start_with_a_rules_name():
    assert parse_table_file("notes:\n  - Warnings: say them aloud") == ({}, ("Warnings: say them aloud",))


def test_a_misspelt_rule_after_the_notes_is_no_note():
    assert fault(parse_table, "notes:\n  - No phones\nown-tem: forbidden") == ("table-misspelt-line", 3)


@pytest.mark.parametrize("text", ["notes: " + "[" * 100_000, "notes:\n" + "- one\n" * 5000], ids=["long", "many"])
def test_endless_notes_are_refused(text):
    assert fault(parse_table, text)[0] == "notes-long"
