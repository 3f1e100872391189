"""Floors on queries.jsonl, which is model-labelled. Search was tuned on it, so it shows only regressions."""

import json
from pathlib import Path

import pytest

from zodiac_ref.search import answer, search

CASES = [json.loads(line) for line in Path(__file__).with_name("queries.jsonl").read_text("utf-8").splitlines()]


def assert_share(kind, is_right, floor, step=1):
    cases = [case for case in CASES if case["kind"] == kind][::step]
    failed = [case["text"] for case in cases if not is_right(case)]
    assert 1 - len(failed) / len(cases) >= floor, failed


def test_searches_put_the_right_entry_first():
    def is_right(case):
        return any(hit.entry.id in case["cite"] for hit in search(case["text"], "en", 1))

    assert_share("search", is_right, 0.95)


@pytest.mark.parametrize("step", [4, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_questions_get_the_right_entry_with_confidence(step):
    def is_right(case):
        ids, confident, *_ = answer(case["text"])
        return confident and ids[0] in case["cite"]

    assert_share("question", is_right, 0.95, step)


def test_other_texts_get_no_confident_answer():
    assert_share("unclear", lambda case: not answer(case["text"]).confident, 0.88)
