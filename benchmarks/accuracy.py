"""Grades `ask` and `search` on labelled cases: python -m benchmarks.accuracy [--misses] FILE...

A case with `before` is a follow-up to that line. One of the kind `game` is asked in second-day.jsonl, and must get what
its `plain` sentences get.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from zodiac_ref.asking import Conversation, ask
from zodiac_ref.game.commands.questions import load_context
from zodiac_ref.search import search

# From best to worst. `offered` is the right ruling as the first reading, and `offered-later` as the second or third.
# `other` is an answer to some other question, and `wrong` is a wrong ruling.
GRADES = ("right", "top3", "incomplete", "offered", "offered-later", "declined", "missed", "other", "wrong")
_RULINGS = ("ruled", "illegal")
_SPARE_TABLE_RULES = 2  # a label names only the table rules that its text is about


def read_cases(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def grade(case: dict) -> str:
    if case["kind"] == "search":
        found = [hit.entry.id in case["cite"] for hit in search(case["text"], "en", 3)]
        return "right" if any(found[:1]) else "top3" if any(found) else "missed"
    if case["kind"] == "game":
        return _grade_in_game(case)
    talk = Conversation()
    *_, reply = (talk.ask(case[line]).to_json() for line in ("before", "text") if line in case)
    is_ruling = reply["status"] in _RULINGS
    if case["kind"] == "unclear":
        return "wrong" if is_ruling else "other" if reply["status"] == "answered" else "right"
    if case["kind"] == "situation":
        return _grade_ruling(case, reply) if is_ruling else _grade_readings(case, reply["readings"])
    if reply["status"] == "unclear":
        return "declined"
    if reply["status"] == "ruled" and sorted(reply["out"]) != sorted(case.get("out", reply["out"])):
        return "wrong"
    return "other" if set(case["cite"]).isdisjoint(reply["citations"][: 3 if is_ruling else 1]) else "right"


def _grade_in_game(case: dict) -> str:
    game, table = load_context(Path(__file__).with_name("second-day.jsonl"))
    expected, reply = (ask(case[text], "en", table, game) for text in ("plain", "text"))

    def fits(each) -> bool:
        said = each.fact or each.text if each.status == "answered" else (each.seats, each.results)
        return each.status == expected.status and said in (
            expected.fact,
            expected.text,
            (expected.seats, expected.results),
        )

    if fits(reply):
        return "right"
    if reply.status == "unclear":
        return "offered" if any(map(fits, reply.readings[:1])) else "declined"
    return "other" if reply.status == "answered" else "wrong"


def _grade_readings(case: dict, readings: list[dict]) -> str:
    fits = [
        _grade_ruling(case, each) != "wrong" and case["results"].keys() <= each["results"].keys() for each in readings
    ]
    return "offered" if any(fits[:1]) else "offered-later" if any(fits) else "declined"


def _grade_ruling(case: dict, reply: dict) -> str:
    given = {key: value for key, value in reply["results"].items() if key in case["results"]}
    outcome = (reply["status"], sorted(reply["out"]), case["results"] | given)
    if outcome != (case["status"], sorted(case["out"]), case["results"]):
        return "wrong"
    wanted, reported = set(case.get("table_rules", ())), set(reply["table_rules"])
    is_cited = not set(case["cite"]).isdisjoint(reply["citations"][:5])
    is_candid = wanted <= reported and len(reported - wanted) <= _SPARE_TABLE_RULES
    return "right" if given == case["results"] and is_cited and is_candid else "incomplete"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each case that is not right, and no totals")
    args = parser.parse_args()
    totals = defaultdict(Counter)
    for path, case in ((file, case) for file in args.files for case in read_cases(file)):
        result = grade(case)
        totals[f"{path.stem}: {case['kind']}"][result] += 1
        if args.misses and result != "right":
            print(result, case["text"], sep="\t")
    for kind, counts in () if args.misses else sorted(totals.items()):
        shares = ", ".join(
            f"{counts[each]} {each} ({counts[each] / counts.total():.1%})" for each in GRADES if counts[each]
        )
        print(f"{kind:24} {counts.total():5} cases: {shares}")


if __name__ == "__main__":
    main()
