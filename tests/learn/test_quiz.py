from collections import Counter
from itertools import product

import pytest

from zodiac_ref.engine.cast import OWNER, Role
from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.situation import Fire, Night, play
from zodiac_ref.engine.table import DEFAULT_TABLE, HOUSE_VALUES, TABLE_VALUES, other_value
from zodiac_ref.learn.outcomes import Answer
from zodiac_ref.learn.quiz import ILLEGAL, WHO_LEAVES, questions
from zodiac_ref.learn.situations import Level
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.ruling.results import results_of

OTHER_TABLE = DEFAULT_TABLE | {rule: other_value(DEFAULT_TABLE, rule) for rule in TABLE_VALUES}


def engine_answer(question, table):
    try:
        outcome = play(question.situation, table)
    except IllegalMove:
        return ILLEGAL
    if question.topic == WHO_LEAVES:
        return Answer("ruled", tuple(map(outcome.state.role, outcome.exits)))
    return Answer("ruled", results=((question.topic, results_of(outcome.findings)[question.topic]),))


VARIANTS = {
    "published": variant_for(),
    "other-table": variant_for(11, OTHER_TABLE),
    "house-rules": variant_for(15, DEFAULT_TABLE | {rule: values[1] for rule, values in HOUSE_VALUES.items()}),
    "nine": variant_for(9, DEFAULT_TABLE | {"house-zodiac-nights": "every"}),
}


@pytest.fixture(
    scope="module",
    params=[*product(VARIANTS, [4]), *(pytest.param((name, 60), marks=pytest.mark.exhaustive) for name in VARIANTS)],
    ids=str,
)
def asked(request):
    name, quizzes = request.param
    variant = VARIANTS[name]
    return variant.table, [each for seed in range(quizzes) for each in questions(seed, 10, None, None, variant, "en")]


def test_exactly_one_option_is_the_engines_answer(asked):
    table, every = asked
    for question in every:
        right = engine_answer(question, table)
        assert [index for index, option in enumerate(question.options) if option == right] == [question.right]
        assert 3 <= len(question.options) <= 4


def test_every_table_rule_that_changes_the_answer_is_named(asked):
    table, every = asked
    for question in every:
        for switch in set(TABLE_VALUES) - dict(question.table_values).keys():
            flipped = {**table, switch: other_value(table, switch)}
            assert engine_answer(question, flipped) == question.options[question.right]


def test_every_house_rule_that_changes_the_answer_is_named(asked):
    table, every = asked
    for question in every:
        book = {rule: DEFAULT_TABLE[rule] for rule in HOUSE_VALUES.keys() - dict(question.table_values)}
        assert engine_answer(question, table | book) == question.options[question.right]


def test_the_questions_range_over_the_game():
    every = [each for seed in range(8) for each in questions(seed, 10, None, None, variant_for(), "en")]
    assert {each.topic for each in every} >= {WHO_LEAVES, "inquiry", "bomb", "winner", "votes_needed"}
    assert max(Counter(each.right for each in every).values()) < 0.4 * len(every)
    assert [each.level for each in every[:10]] == [1] * 3 + [2] * 5 + [3] * 2


def test_the_rules_to_reread_are_about_what_was_asked(asked):
    for question in asked[1]:
        assert set() < set(question.lessons) <= set(question.ruling.citations)
        if question.topic == WHO_LEAVES and question.ruling.out:
            assert not {"detective-results", "gun-one-a-night", "ocean-pick"} & set(question.lessons)


def test_a_seed_gives_the_same_quiz_in_both_languages():
    def quiz(seed, lang):
        return [(each.situation, each.options) for each in questions(seed, 10, None, None, variant_for(), lang)]

    assert quiz(7, "en") == quiz(7, "fa") != quiz(8, "fa")


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("level", list(Level))
def test_a_quiz_on_a_role_always_involves_it(role, level):
    for question in questions(1, 4, level, role, variant_for(14), "en"):
        state, events, _ = question.situation
        actions = [action for event in events if isinstance(event, Night) for action in event.actions]
        targets = [each.target for each in (*actions, *(event for event in events if isinstance(event, Fire)))]
        assert role in [
            *map(state.role, targets),
            *(OWNER.get(each.ability, Role.AL_CAPONE) for each in actions),
        ]
