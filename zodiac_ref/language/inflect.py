"""Generates the forms of a verb from its stems."""

from collections.abc import Iterator
from itertools import product

# What a word's form says, as bits.
NEGATED = 1
FIRST_PERSON = 2
PAST = 4
PLURAL = 8
PERSIAN = 16
PARTICIPLE = 32  # "blocked", «بسته»
VERB = 64  # a form that can only be a verb's: every Persian one, and English ones but the bare stem
GERUND = 128  # "shooting", and the Persian subjunctive and imperfect, which likewise tell of no finished act

_PAST_ENDINGS = {"": 0, "م": FIRST_PERSON, "ی": 0, "یم": FIRST_PERSON | PLURAL, "ند": PLURAL, "ن": PLURAL}
_PERFECT_ENDINGS = {"ه": 0, "هام": FIRST_PERSON, "هاند": PLURAL, "هایم": FIRST_PERSON | PLURAL}
_PRESENT_ENDINGS = {
    **dict.fromkeys(("ه", "د", "ی", "ید", "ین"), 0),
    **{"م": FIRST_PERSON, "یم": FIRST_PERSON | PLURAL, "ند": PLURAL, "ن": PLURAL},
}
_PREFIXES = {"": 0, "ب": 0, "می": 0, "ن": NEGATED, "نمی": NEGATED}
_BARE_SUBJUNCTIVES = ("کن", "شو", "ش", "ده", "گیر")
_VOWELS = "aeiou"


def persian_forms(stems: str) -> Iterator[tuple[str, int]]:
    """The forms of PAST/PRESENT/SPOKEN-PRESENT, folded, with their features."""
    past, *presents = stems.split("/")
    for prefix in ("", "ن", "می", "نمی"):
        features = VERB | PAST | _PREFIXES[prefix] | (GERUND if "می" in prefix else 0)
        for stem in _prefixed(prefix, past):
            yield from ((stem + ending, features | person) for ending, person in _PAST_ENDINGS.items())
            yield from ((stem + ending, features | PARTICIPLE | person) for ending, person in _PERFECT_ENDINGS.items())
    for present in presents:
        for prefix in ("می", "نمی", "ب", "ن", *([""] if present in _BARE_SUBJUNCTIVES else [])):
            for stem, (ending, person) in product(_prefixed(prefix, present), _PRESENT_ENDINGS.items()):
                yield stem + ending, VERB | _PREFIXES[prefix] | person | (0 if "می" in prefix else GERUND)


def english_forms(verb: str) -> Iterator[tuple[str, int]]:
    """The forms of "STEM[/PAST[/PARTICIPLE]] [rest of the phrase]"."""
    head, space, rest = verb.partition(" ")
    stem, *irregular = head.split("/")
    forms = [(stem, 0), (_with_s(stem), VERB), *((form, VERB | GERUND) for form in _with(stem, "ing"))]
    if len(irregular) == 2:
        forms += [(irregular[0], VERB | PAST), (irregular[1], VERB | PAST | PARTICIPLE)]
    else:
        forms += [(form, VERB | PAST | PARTICIPLE) for form in irregular or _with(stem, "ed")]
    for form, features in forms:
        yield form + space + rest, features


def _prefixed(prefix: str, stem: str) -> list[str]:
    """A stem's first alef takes a glide after a prefix, and in speech is often lost: نیاورد, نیومد, میندازه."""
    if not prefix or not stem.startswith("ا"):
        return [prefix + stem]
    glided = prefix.removesuffix("ی") + "ی"
    return [glided + stem, *([glided + stem[1:], prefix + stem[1:]] if stem[:2] in ("او", "اف", "ان") else [])]


def _with_s(stem: str) -> str:
    if stem.endswith("y") and stem[-2] not in _VOWELS:
        return stem[:-1] + "ies"
    return stem + ("es" if stem.endswith(("s", "sh", "ch", "x", "o")) else "s")


def _with(stem: str, ending: str) -> list[str]:
    """Whether a last consonant doubles depends on stress, so both spellings are accepted."""
    if stem.endswith("ie") and ending == "ing":
        return [stem[:-2] + "ying"]
    if stem.endswith("e"):
        return [stem[:-1] + ending, *([stem + ending] if ending == "ing" else [])]
    if stem.endswith("y") and stem[-2] not in _VOWELS and ending == "ed":
        return [stem[:-1] + "ied"]
    may_double = stem[-1] not in _VOWELS + "wxy" and stem[-2] in _VOWELS and stem[-3:-2] not in tuple(_VOWELS)
    return [stem + ending, *([stem + stem[-1] + ending] if may_double else [])]
