"""Labelled texts: none may get a wrong ruling, and each kind must keep its share of right replies."""

from pathlib import Path

import pytest

from benchmarks.accuracy import grade, read_cases
from zodiac_ref import ask
from zodiac_ref.rulebook.messages import LANGS

FOLDER = Path(__file__).parent.parent / "cases"
FLOORS = {"situations": 0.9, "unclear": 0.92, "questions": 0.92, "searches": 0.92, "sample": 0.85, "traps": 0.7}


@pytest.mark.parametrize("most", [260, pytest.param(None, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("name", FLOORS)
def test_none_is_wrong_and_enough_are_right(name, most):
    cases = read_cases(FOLDER / f"{name}.jsonl")
    grades = {case["text"]: grade(case) for case in cases[:: len(cases) // most + 1 if most else 1]}
    assert [text for text, each in grades.items() if each == "wrong"] == []
    assert list(grades.values()).count("right") / len(grades) >= FLOORS[name]


@pytest.mark.parametrize("case", read_cases(FOLDER / "faults.jsonl"), ids=lambda case: case["trap"])
def test_a_known_kind_of_fault_is_right_or_offered_first(case):
    assert grade(case) in ("right", "offered"), case["text"]


@pytest.mark.parametrize("step", [60, pytest.param(3, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("lang", LANGS)
def test_what_was_understood_or_offered_gets_the_same_ruling_when_sent_back(lang, step):
    def outcome(reply):
        return reply["status"], sorted(reply["out"]), reply["results"]

    for case in (case for name in ("situations", "unclear") for case in read_cases(FOLDER / f"{name}.jsonl")[::step]):
        reply = ask(case["text"], lang)
        if reply["understood"]:
            assert outcome(ask(". ".join(reply["understood"]))) == outcome(reply), case["text"]
        for text, reading in zip(reply["suggestions"], reply["readings"], strict=True):
            assert outcome(ask(text)) == outcome(reading), case["text"]
