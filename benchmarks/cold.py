"""One command from process start to exit."""

import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure
from benchmarks.processes import HERE, ZODIAC, run, run_on_terminal

ROUNDS = 11
PLAIN, CHATTY, CARD = 1.15, 1.7, 1.3
PLAIN_MEMORY, CHATTY_MEMORY = 1.3, 2

BASELINE = [sys.executable, str(HERE / "hello.py"), "Zodiac"]
COMMANDS = {
    ("ask", "English"): "Zodiac shoots Bodyguard, Doctor saves Zodiac",
    ("ask", "Persian"): "زودیاک محافظ رو زد، دکتر زودیاک رو سیو کرد",
    ("ask", "chatty English"): "I called the guard out because Zodiac went for him last night, was that wrong?",
    ("ask", "chatty Persian"): "گاد گفت محافظ رفته چون زودیاک دیشب زده بودش، درسته؟",
    ("search", "English"): "bomb on the bodygaurd",
    ("search", "Persian"): "بمب جلوی محافض",
    ("roles", "English"): "doctor",
    ("roles", "Persian"): "دکتر",
}


def measure() -> Iterator[Figure]:
    commands = [BASELINE, *([ZODIAC, verb, text] for (verb, _), text in COMMANDS.items())]
    for place, launch in (("terminal", run_on_terminal), ("pipe", run)):
        # Taking turns spreads any drift evenly. The first round fills the caches and is not counted.
        rounds = [[launch(command) for command in commands] for _ in range(1 + ROUNDS)][1:]
        columns = list(zip(*rounds, strict=True))
        base_time, *times = (median(each.seconds for each in runs) * 1000 for runs in columns)
        base_peak, *peaks = (median(each.megabytes for each in runs) for runs in columns)
        for (verb, language), time in zip(COMMANDS, times, strict=True):
            yield Figure(
                f"Cold `{verb}`, {language}, {place}",
                time,
                base_time,
                "ms",
                CHATTY if "chatty" in language else CARD if verb == "roles" else PLAIN,
            )
        for (verb, language), peak in zip(COMMANDS, peaks, strict=True):
            if verb == "ask" and place == "terminal":
                yield Figure(
                    f"Peak memory of `ask`, {language}, {place}",
                    peak,
                    base_peak,
                    "MB",
                    CHATTY_MEMORY if "chatty" in language else PLAIN_MEMORY,
                )
