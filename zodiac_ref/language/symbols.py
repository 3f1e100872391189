"""What the network is given for each word, and the symbols in which it writes facts. Training shares both."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from zodiac_ref.engine.cast import ROLES, Ability
from zodiac_ref.language import kinds
from zodiac_ref.language.facts import Fact, Facts
from zodiac_ref.language.kinds import DROP, KINDS, MAYBE
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.strict import PLAYER_WORDS
from zodiac_ref.language.vocabulary import vocabulary

# Features beyond the lexer's.
CAPITAL, NAMED, SAID_BEFORE, SAID_AGAIN, PREAMBLE = (1 << bit for bit in range(9, 14))
FEATURE_BITS = 14
REPEAT_IDS = 8
TRIGRAM_BUCKETS = 5120

STOP = "."
RANKED = (*(f"{kinds.CITIZEN}-{rank}" for rank in range(2, 7)), f"{kinds.MEMBER}-2", f"{kinds.MEMBER}-3")
PLAYERS = (*map(str, ROLES), kinds.MEMBER, kinds.PLAIN_MAFIA, *RANKED, kinds.TEAM, kinds.NOBODY, kinds.UNKNOWN)
NUMBERS = (*map(str, range(16)), kinds.UNKNOWN)
ABILITIES = ("shot", *map(str, Ability))
FILLERS = {"who": PLAYERS, "whom": PLAYERS, "ability": ABILITIES} | dict.fromkeys(("number", "code", "votes"), NUMBERS)
SYMBOLS = tuple(dict.fromkeys((STOP, MAYBE, DROP, *KINDS, *PLAYERS, *NUMBERS, *ABILITIES)))
SYMBOL_IDS = {symbol: place for place, symbol in enumerate(SYMBOLS)}

_CONCEPT_OF = {player: concept for concept, player in reversed(PLAYER_WORDS.items())}
_OWN_SYMBOLS = {concept: SYMBOL_IDS[player] for concept, player in PLAYER_WORDS.items()}
_OWN_SYMBOLS |= {player: SYMBOL_IDS[player] for player in RANKED}
_OWN_SYMBOLS |= {f"{tag}.{number}": SYMBOL_IDS[number] for tag in ("num", "ord") for number in NUMBERS}
_LEXERS_OWN = ("unknown", "num", "stop", "comma", "query", "colon", "dash", "open", "close", "arrow")


class Word(NamedTuple):
    concept: str
    features: int = 0
    spelling: str = ""


def words_of(text: str, tokens: Iterable[Token]) -> list[Word]:
    words, start = [], -1
    for token in tokens:
        typed = text[token.start : token.end] if token.start > start else ""  # an ending is spelt with its word
        start = token.start
        if token.tag == "player":
            words.append(player_word(token.value))
            continue
        is_open_ended = token.tag in ("name", "kin", "unknown") or (token.tag == "num" and token.value not in NUMBERS)
        spelling = token.value if token.tag == "name" else fold(typed)
        concept = token.tag if is_open_ended else token.concept
        words.append(Word(concept, token.features | CAPITAL * typed.istitle(), spelling))
    return words


def player_word(player: str) -> Word:
    """A name in a game, whose role is known before the text is read."""
    return Word(_CONCEPT_OF.get(player, player), NAMED)


def preamble(in_game: bool, before: Facts) -> list[Word]:
    """The words to put before a text: whether a game is running, and the facts that a follow-up may add to."""
    said = [*["game"] * in_game, *(symbols_of(before) if before else ())]
    return [Word(f"num.{each}" if each.isdecimal() else _CONCEPT_OF.get(each, each), PREAMBLE) for each in said]


def symbols_of(told: Facts) -> list[str]:
    return [*(symbol for fact in told for symbol in (fact.mark, fact.kind, *fact.args) if symbol), STOP]


def facts_in(symbols: Iterable[str]) -> Iterator[Fact]:
    stream, mark = iter(symbols), ""
    for symbol in stream:
        if symbol in KINDS:
            yield Fact(symbol, tuple(next(stream) for _ in KINDS[symbol]), mark)
        mark = symbol if symbol in (MAYBE, DROP) else ""


@cache
def concepts() -> list[str]:
    senses = {f"{tag}.{value}" if value else tag for tag, value, _ in vocabulary().senses.values()}
    return sorted({*senses, *_LEXERS_OWN, *SYMBOLS})


def fingerprint() -> int:
    """Changes with anything that the weights depend on."""
    known = vocabulary()
    return zlib.crc32(repr((sorted(known.senses.items()), known.spelling, SYMBOLS, KINDS)).encode())


def meaning_rows(words: list[Word], concept_rows: Mapping[str, int]) -> Iterator[list[int]]:
    """For each word, its rows of the first table: concept, features, and an id that the repeats of a name share."""
    keys = [word.spelling if word.concept in ("name", "unknown") else word.concept for word in words]
    total, seen = Counter(keys), Counter[str]()
    ids: dict[str, int] = {}
    for key, (concept, features, _) in zip(keys, words, strict=True):
        seen[key] += 1
        features |= SAID_BEFORE * (seen[key] > 1) | SAID_AGAIN * (seen[key] < total[key])
        rows = [FEATURE_BITS + REPEAT_IDS + concept_rows.get(concept, concept_rows["unknown"])]
        rows += [bit for bit in range(features.bit_length()) if features >> bit & 1]
        if concept == "name" or (concept == "unknown" and total[key] > 1):
            rows.append(FEATURE_BITS + ids.setdefault(key, len(ids)) % REPEAT_IDS)
        yield rows


def spelling_rows(word: Word, word_rows: Mapping[str, int]) -> tuple[int, ...]:
    """Its rows of the second table: the whole word if it is a common one, and its trigrams."""
    spelling = "" if word.concept == "name" else word.spelling
    return (*_trigrams(spelling), TRIGRAM_BUCKETS + word_rows.get(spelling, -1) + 1)


def own_symbols(words: list[Word]) -> list[int]:
    """For each word, the symbol of the player or the number that it plainly is, or -1."""
    return [_OWN_SYMBOLS.get(word.concept, -1) for word in words]


@lru_cache(maxsize=65536)
def _trigrams(spelling: str) -> tuple[int, ...]:
    marked = f"<{spelling[:24]}>"
    pieces = (marked[at : at + 3].encode(errors="replace") for at in range(len(marked) - 2))
    return tuple(zlib.crc32(piece) % TRIGRAM_BUCKETS for piece in pieces)
