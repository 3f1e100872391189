"""Compares `zodiac search` with plain fuzzy matching of the query against whole rules.

    python benchmarks/search_baseline.py tests/cases/*.jsonl

It reads the `search` and `question` cases. The baseline sees each entry's title and text in both languages,
folded as the product folds them, and is tried with each of rapidfuzz's scorers that suit long texts.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rapidfuzz import fuzz, process

from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import LANGS
from zodiac_ref.rulebook.rules import faq, rules
from zodiac_ref.search import search

TOP = 3
SCORERS = (fuzz.WRatio, fuzz.token_set_ratio, fuzz.partial_ratio)
WHOLE_ENTRIES = {
    (each.id, lang): fold(f"{each.title} {each.text}") for lang in LANGS for each in (*rules(lang), *faq(lang))
}

Ranker = Callable[[str], list[str]]


def plain_fuzzy(scorer: Callable[..., float], text: str) -> list[str]:
    found = process.extract(fold(text), WHOLE_ENTRIES, scorer=scorer, limit=TOP * len(LANGS))
    return list(dict.fromkeys(entry_id for _, _, (entry_id, _) in found))[:TOP]


def by_concept(text: str) -> list[str]:
    return [hit.entry.id for hit in search(text, "en", TOP)]


def row(name: str, ranker: Ranker, cases: list[dict]) -> str:
    right = [[found in case["cite"] for found in ranker(case["text"])] for case in cases]
    first = sum(any(hits[:1]) for hits in right) / len(cases)
    within_top = sum(map(any, right)) / len(cases)
    return f"  {name:28}{first:7.1%}{within_top:12.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path, help="labelled cases, one JSON object a line")
    lines = [line for path in parser.parse_args().files for line in path.read_text("utf-8").splitlines()]
    labelled = [json.loads(line) for line in lines if line.strip()]
    rankers = {f"rapidfuzz {scorer.__name__}": partial(plain_fuzzy, scorer) for scorer in SCORERS}
    for kind in ("search", "question"):
        if cases := [case for case in labelled if case["kind"] == kind]:
            print(f"{f'{len(cases)} {kind} cases':30}{'first':>7}{'top three':>12}")
            for name, ranker in {**rankers, "zodiac search": by_concept}.items():
                print(row(name, ranker, cases))


if __name__ == "__main__":
    main()
