import io

import pytest

from zodiac_ref.cli import main
from zodiac_ref.display.quiz import explanation_view, question_view
from zodiac_ref.display.screen import Screen
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.learn.quiz import questions
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.rules import entry


@pytest.fixture
def quiz(monkeypatch, capsys):
    def run(answers, *args):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{answer}\n" for answer in answers)))
        assert main(["quiz", "--lang", "en", *args]) == 0
        return capsys.readouterr().out

    return run


def test_the_score_counts_right_answers_and_lists_the_rules_missed(quiz):
    first, *rest = questions(5, 10, None, None, variant_for(), "en")
    wrong = 2 if first.right == 0 else 1
    ending = quiz([wrong, *(each.right + 1 for each in rest)], "--seed", "5").partition("9 of 10 right")[2]
    assert entry(first.lessons[0], "en").title in ending
    assert ending.count("•") == len(first.lessons)


def test_stopping_early_scores_what_was_answered(quiz):
    first, second, *_ = questions(5, 10, None, None, variant_for(), "en")
    assert "2 of 2 right" in quiz([first.right + 1, second.right + 1], "--seed", "5")


def test_the_command_at_the_end_repeats_the_quiz(quiz):
    first = quiz([1] * 3, "--role", "sniper", "--count", "3", "--level", "2", "--table", "own-team=forbidden")
    assert quiz([1] * 3, *first.rpartition("zodiac quiz")[2].split()) == first


def test_an_unknown_role_is_wrong_use(capsys):
    assert main(["quiz", "--role", "plumber"]) == 2
    assert "plumber" in capsys.readouterr().err


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_questions_state_their_table_rules_and_explanations_quote_a_rule(lang):
    screen = Screen(lang)
    asked = [each for seed in range(15) for each in questions(seed, 10, None, None, variant_for(), lang)]
    assert any(each.ruling.table_rules for each in asked)
    for question in asked:
        shown = screen.text(*question_view(question, 1, 1, lang))
        for rule in question.ruling.table_rules:
            assert entry(rule, lang).values[DEFAULT_TABLE[rule]] in shown
        assert entry(question.lessons[0], lang).text in screen.text(*explanation_view(question, 0, lang))
