"""Compiles data/vocabulary/ into look-up tables.

A file maps each concept (`tag` or `tag.value`) to comma-separated `words` and `verbs`, in either script. A
half-space or a hyphen in a form may be typed as a space or as nothing, and so may a space between Persian words.
A verb is given by its stems, `shoot/shot` or `زد/زن` (see inflect.py). Plurals, attached endings, Finglish and
typos need no entry. Where two concepts share a form, `words` beat `verbs`, and the earlier file wins.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, product
from pathlib import Path
from typing import Any, NamedTuple

from zodiac_ref.language import finglish
from zodiac_ref.language.inflect import PERSIAN, english_forms, persian_forms
from zodiac_ref.language.normalise import HALF_SPACE, fold, has_persian
from zodiac_ref.rulebook import store

SITUATION_FILES = ("roles", "actions", "numbers", "grammar", "names")
# Small words take no endings, and no typo is mended into one or into a name.
_SMALL_WORDS = "grammar"
_EXACT_FILES = (_SMALL_WORDS, "names", "numbers")
_CODE = ("vocabulary.py", "inflect.py", "finglish.py", "normalise.py")

Sense = tuple[str, str, int]  # tag, value, features


class Vocabulary(NamedTuple):
    senses: dict[str, Sense]  # by folded form, its words joined with spaces
    openings: set[str]  # the first words of longer forms
    words: set[str]
    stems: set[str]  # the words that take endings
    small_english: set[str]
    mendable: dict[str, str]  # by first letter, the words that a typo may be mended into, joined with spaces
    by_sound: dict[str, str]  # by consonant skeleton, Persian words joined with spaces
    spelling: dict[str, dict[str, str]]  # the tables of spelling.yaml


@cache
def vocabulary(files: tuple[str, ...] = SITUATION_FILES) -> Vocabulary:
    tables: Any = store.cached("-".join(("vocabulary", *files)), sources(files), lambda: tuple(_compile(files)))
    return Vocabulary(*tables)


def sources(files: tuple[str, ...] = SITUATION_FILES) -> list[Path]:
    """The data and the code that the tables are made from."""
    return [*(_path(name) for name in (*files, "spelling")), *(Path(__file__).with_name(name) for name in _CODE)]


def _path(name: str) -> Path:
    return store.DATA / "vocabulary" / f"{name}.yaml"


def _compile(files: tuple[str, ...]) -> Vocabulary:
    spelling = {
        table: {fold(typed): fold(meant) for typed, meant in entries.items()}
        for table, entries in store.parse(_path("spelling")).items()
    }
    built = Vocabulary({}, set(), set(), set(), set(), {}, {}, spelling)
    concepts = {name: store.parse(_path(name)) for name in files}
    mendable = set()
    for field, name in product(("words", "verbs"), files):
        for form, sense in _senses(concepts[name], field):
            parts = form.split()
            built.senses.setdefault(form, sense)
            built.openings.update(" ".join(parts[:length]) for length in range(1, len(parts)))
            built.words.update(parts)
            if name != _SMALL_WORDS:
                built.stems.add(parts[-1])
            elif form.isascii() and len(parts) == 1:
                built.small_english.add(form)
            if name not in _EXACT_FILES and len(parts) == 1:
                mendable.add(form)
    built.mendable.update((letter, " ".join(words)) for letter, words in groupby(sorted(mendable), lambda w: w[0]))
    for word in sorted(filter(has_persian, built.words | spelling["contractions"].keys())):
        skeleton = finglish.persian_skeleton(word)
        built.by_sound[skeleton] = f"{built.by_sound.get(skeleton, '')} {word}"
    return built


def _senses(concepts: dict[str, dict[str, str]], field: str) -> Iterator[tuple[str, Sense]]:
    for concept, entry in concepts.items():
        tag, _, value = concept.partition(".")
        for listed in filter(None, map(str.strip, entry.get(field, "").split(","))):
            script = PERSIAN if has_persian(listed) else 0
            if field == "words":
                forms = [(listed, 0)]
            else:
                forms = list(persian_forms(fold(listed)) if script else english_forms(listed))
            for form, features in forms:
                for spelled in _spacings(form, bool(script)):
                    yield spelled, (tag, value, features | script)


def _spacings(form: str, persian: bool) -> Iterator[str]:
    first, *rest = map(fold, re.split(f"[{HALF_SPACE} ]" if persian else "-", form))
    for gaps in product(("", " "), repeat=len(rest)):
        yield first + "".join(gap + part for gap, part in zip(gaps, rest, strict=True))
