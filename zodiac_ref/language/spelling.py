"""From a typed word to the vocabulary's words: endings, Finglish, run-together words and typos."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial

from zodiac_ref.language import finglish
from zodiac_ref.language.inflect import NEGATED, VERB
from zodiac_ref.language.vocabulary import SITUATION_FILES, Vocabulary, vocabulary

# A name with any other ending is another name: «مهدیه» is not «مهدی».
NAME_ENDINGS = ("+و", "+م", "+'s", "است")
_MAY_END_IN_IS = ("role", "side", "member")
_DROPPED_IN_SPEECH = "تعه"
_LONGEST_WORD = 24
_LONGEST_SUFFIX = 5
_SHORTEST_TYPO = 4
_SHORTEST_ENGLISH_SLIP = 7  # below this, one changed letter is often another word: "strap", "strip"
_TWO_EDITS_FROM = 8
_LONG_NAMES = ("role", "side", "self")  # the only words that are mended across two edits
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپو"
# Letters that sound alike, which Persian writers mix up.
_SAME_SOUND = str.maketrans("صثذضظطحغ", "سسزززتهق")


@lru_cache(maxsize=8192)
def known_words(word: str, files: tuple[str, ...], in_finglish: bool) -> tuple[tuple[str, ...], bool]:
    """The words that a folded word stands for (itself if unknown), and whether they are only its nearest match."""
    known = vocabulary(files)
    if len(word) > _LONGEST_WORD or not word[0].isalpha():
        return (word,), False
    latin = in_finglish and word.isascii()
    if latin:
        word = known.spelling["homographs"].get(word) or known.spelling["finglish"].get(word, word)
    read = partial(_as_spelt, known=known, in_finglish=latin)
    if found := read(word) or _clipped(word, known) or _run_together(word, known):
        return found, False
    if word in _listed(known.spelling["slips"]["real"]):
        return (word,), False
    # Search mends small and short words in its own way.
    if files == SITUATION_FILES and (meant := _slipped(word, known)) and (found := read(meant)):
        return found, False
    if not word.isascii() and (alike := _same_sound(word, known)):
        return (alike,), False
    found = _mended(word, known)
    return found or ((word[:-2], "+'s") if word.endswith("'s") else (word,)), bool(found)


def sounds_persian(word: str, files: tuple[str, ...]) -> bool:
    known = vocabulary(files)
    return len(word) <= _LONGEST_WORD and not _exact(word, known) and bool(_by_sound(word, known))


def _as_spelt(word: str, known: Vocabulary, in_finglish: bool) -> tuple[str, ...] | None:
    if not in_finglish:
        return _exact(word, known)
    word = known.spelling["finglish"].get(word, word)
    return _exact(word, known) or _by_sound(word, known)


def _exact(word: str, known: Vocabulary) -> tuple[str, ...] | None:
    if word in known.spelling["contractions"]:
        return tuple(known.spelling["contractions"][word].split())
    return (word,) if word in known.words else with_ending(word, known)


def with_ending(word: str, known: Vocabulary) -> tuple[str, ...] | None:
    for stem, endings in _splits(word, known.spelling["suffixes"]):
        if _takes_ending(stem, endings, known):
            return (stem, *endings.split())
        if word[len(stem)] == "ت" and known.senses.get(stem + "ه", ("", "", 0))[2] & VERB:
            return (stem + "ه", *endings.split())  # «بزنتش»
        if endings == "+'s" and stem in known.senses:
            return (stem,)
        if endings == "+م" and len(stem) >= _SHORTEST_TYPO and stem in known.senses:
            return (stem, "هم")
    return None


def _takes_ending(stem: str, endings: str, known: Vocabulary) -> bool:
    tag = known.senses.get(stem, ("",))[0]
    if tag in ("name", "num"):
        return endings in NAME_ENDINGS or (tag == "num" and endings not in ("", "+ها"))
    return stem in known.stems or (tag == "filler" and len(stem) > 2 and not stem.isascii())


def _splits(word: str, suffixes: dict[str, str]) -> Iterator[tuple[str, str]]:
    for length in range(1, min(_LONGEST_SUFFIX, len(word) - 2) + 1):
        if word[-length:] in suffixes:
            yield word[:-length], suffixes[word[-length:]]


def _by_sound(word: str, known: Vocabulary) -> tuple[str, ...] | None:
    cuts = list(_splits(word, known.spelling["latin-suffixes"]))
    is_loanword = any(len(typed) > 3 and typed in known.stems for typed, _ in cuts)
    # «قبلاً» is written without the n that it is said with.
    if not is_loanword and (whole := _sounded(word, known) or (word.endswith("an") and _sounded(word[:-1], known))):
        return _exact(whole, known)
    for typed, ending in sorted(cuts, key=lambda cut: cut[0] not in known.stems):
        stem = typed if typed in known.stems else known.spelling["finglish"].get(typed) or _sounded(typed, known)
        if stem and ending == "ه" and known.senses.get(stem, ("",))[0] not in _MAY_END_IN_IS:
            return _exact(stem, known)  # the ezafe, which Persian script does not write
        if stem and _takes_ending(stem, known.spelling["suffixes"][ending], known):
            return (stem, *known.spelling["suffixes"][ending].split())
        if stem and ending == "ی":
            return _exact(stem, known)
    return None


def _sounded(word: str, known: Vocabulary) -> str | None:
    sounds = finglish.latin_sounds(word)
    return finglish.best_match(sounds, known.by_sound.get(finglish.skeleton(sounds), "").split())


def _clipped(word: str, known: Vocabulary) -> tuple[str, ...] | None:
    """Speech drops a last consonant: «گرف», «دفا», «نیس»."""
    whole = (word + letter for letter in _DROPPED_IN_SPEECH if len(word) > 1 and not word.isascii())
    return next(((each,) for each in whole if each in known.senses and (len(word) > 2 or each[-1] == "ت")), None)


def _run_together(word: str, known: Vocabulary) -> tuple[str, ...] | None:
    """A Persian word and the verb after it, typed with no space: «سیوکرد»."""
    if word.isascii():
        return None
    for cut in range(3, len(word) - 1):
        verb = known.senses.get(word[cut:])
        if verb and verb[2] & VERB and (first := _exact(word[:cut], known)):
            return (*first, word[cut:])
    return None


def _slipped(word: str, known: Vocabulary) -> str | None:
    """The common word that one slip makes this one: a letter doubled, swapped or lost, or the key beside it."""
    cuts = [(word[:at], word[at], word[at + 1 :]) for at in range(1, len(word)) if len(word) > 2]
    doubled = [start + rest for start, letter, rest in cuts if start[-1] == letter]
    mistyped = [start + rest[:1] + letter + rest[1:] for start, letter, rest in cuts]
    mistyped += [start + key + rest for start, letter, rest in cuts for key in _keys_beside(letter)]
    lost = [word[:at] + key + word[at:] for at in range(1, len(word) + 1) for key in _KEYBOARD if cuts]
    common = _listed(known.spelling["slips"]["common"])
    meant = next(filter(None, map(common.intersection, (doubled, mistyped, lost))), frozenset())
    return min(meant) if len({_meaning(each, known) for each in meant}) == 1 else None


def _keys_beside(key: str) -> str:
    return _KEYBOARD[max(at - 1, 0) : at + 2] if (at := _KEYBOARD.find(key)) >= 0 else ""


def _meaning(word: str, known: Vocabulary) -> tuple[str, str, int]:
    """What two candidates must share for a typo to be mended into either."""
    tag, value, features = known.senses.get(word, ("", word, 0))
    return tag, value, features & NEGATED


@cache
def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _mended(word: str, known: Vocabulary) -> tuple[str, ...] | None:
    for stem, endings in ((word, ""), *_splits(word, known.spelling["suffixes"])):
        if nearest := _nearest(stem, known):
            return (nearest, *endings.split())
    return None


def _nearest(word: str, known: Vocabulary) -> str | None:
    """The one meaning within a typo of the word. A close call between two is no match."""
    if not word.isascii() and (alike := _same_sound(word, known)):
        return alike
    if len(word) < _SHORTEST_TYPO or "'" in word:
        return None
    edits = 2 if len(word) >= _TWO_EDITS_FROM else 1
    letters = set(word)
    candidates = [
        candidate
        for candidate in known.mendable.get(word[0], "").split()
        if abs(len(candidate) - len(word)) <= edits
        and len(letters.symmetric_difference(candidate)) <= 2 * edits
        and _may_mend(word, candidate, known)
    ]
    if not candidates:
        return None
    from rapidfuzz.distance import OSA

    distances = {candidate: OSA.distance(word, candidate) for candidate in candidates}
    least = min(distances.values())
    edits = edits if any(known.senses[candidate][0] in _LONG_NAMES for candidate in candidates) else 1
    nearest = [candidate for candidate in candidates if distances[candidate] == least]
    meanings = {_meaning(candidate, known) for candidate in nearest}
    return nearest[0] if least <= edits and len(meanings) == 1 else None


def _same_sound(word: str, known: Vocabulary) -> str | None:
    sound = word.translate(_SAME_SOUND)
    candidates = known.by_sound.get(finglish.persian_skeleton(word), "").split() if len(word) > 2 else []
    alike = (each for each in candidates if each != word and each.translate(_SAME_SOUND) == sound)
    return next((each for each in alike if each in known.stems), None)


def _may_mend(word: str, candidate: str, known: Vocabulary) -> bool:
    """Short words and Persian verbs lie too close together for any edit to be safe."""
    tag, _, features = known.senses[candidate]
    if features & VERB and not word.isascii():
        return set(word) == set(candidate) and not features & NEGATED and not word.startswith("ن")
    shortest = _SHORTEST_ENGLISH_SLIP if word.isascii() else _SHORTEST_TYPO + 1
    if min(len(word), len(candidate)) >= shortest or tag in ("role", "side"):
        return len(candidate) >= _SHORTEST_TYPO + candidate.isascii()
    has_same_letters = set(word.replace("گ", "ک")) == set(candidate.replace("گ", "ک"))
    return has_same_letters or (len(candidate) > len(word) and word.isascii())
