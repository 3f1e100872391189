"""No labelled case may get a worse grade than it has. Those not yet right are listed in cases/misses.tsv."""

from pathlib import Path

import pytest

from benchmarks.accuracy import GRADES, grade, read_cases

FOLDER = Path(__file__).parent.parent / "cases"
MISSES = {
    text: known
    for known, text in (line.split("\t") for line in (FOLDER / "misses.tsv").read_text("utf-8").splitlines())
}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.jsonl")), ids=lambda path: path.stem)
def test_no_case_gets_worse(path):
    graded = {case["text"]: grade(case) for case in read_cases(path)}
    worse = {text: now for text, now in graded.items() if GRADES.index(now) > GRADES.index(MISSES.get(text, "right"))}
    assert not worse
