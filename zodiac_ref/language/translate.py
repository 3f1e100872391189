"""Has the networks translate a text into facts: a beam search over the sequences that are well formed."""

from functools import cache
from typing import NamedTuple

import numpy as np

from zodiac_ref.language.facts import Reading, Readings, in_order
from zodiac_ref.language.kinds import DROP, GENRES, KINDS, MAYBE, NIGHT, NOBODY, TEAM
from zodiac_ref.language.lexer import as_typed
from zodiac_ref.language.names import Heard
from zodiac_ref.language.network import Array, Encoded, networks
from zodiac_ref.language.symbols import FILLERS, PLAYERS, STOP, SYMBOL_IDS, SYMBOLS, facts_in, preamble, words_of

BEAM = 8
_LONGEST = 70  # symbols
_NEGLIGIBLE = 3e-4
_SURE_OF_A_NAME = 0.8
_LONGEST_ENDING = 3
_FOLLOW_UPS = ("more", "why", "fresh")
_FACTS = tuple(kind for kind in KINDS if kind not in GENRES and kind != "more")
_SOMEBODY = tuple(player for player in PLAYERS if player not in (TEAM, NOBODY))


class _Draft(NamedTuple):
    symbols: tuple[str, ...]
    slots: tuple[str, ...]  # still to be filled


def translate(heard: Heard, as_follow_up: bool = False) -> Readings:
    net = networks()
    words = words_of(heard.text, heard.tokens)
    earlier = preamble(heard.in_game, heard.before.facts if heard.before and as_follow_up else ())
    encoded = net.encode(earlier + words)
    players = encoded.players[len(earlier) :]
    names = _names(heard, players) | dict(heard.names)
    openings = _FOLLOW_UPS if as_follow_up else (MAYBE, *(kind for kind in KINDS if kind not in ("more", "fresh")))
    readings = [Reading(in_order(facts_in(said)), names, (), chance) for chance, said in _search(encoded, openings)]
    unseen = (at for at, word in enumerate(words) if word.concept == "unknown" and word.spelling not in net.words)
    strange = frozenset(place for place in unseen if players[place, 0] > 1 - _SURE_OF_A_NAME)
    return Readings(readings, False, dict(zip(net.rules, encoded.rules.tolist(), strict=True)), strange)


def _search(encoded: Encoded, openings: tuple[str, ...]) -> list[tuple[float, tuple[str, ...]]]:
    """Each network scores a whole sequence, and its probability is the mean of theirs."""
    net = networks()
    drafts, carried = [_Draft((STOP,), ())], None
    chances = np.ones((1, 1), np.float32)
    finished = []
    while drafts and len(drafts[0].symbols) < _LONGEST:
        following, carried = net.step(encoded, [SYMBOL_IDS[draft.symbols[-1]] for draft in drafts], carried)
        chances = chances[..., None] * following
        mean = (chances.mean(0) * np.stack([_mask(_allowed(draft, openings)) for draft in drafts])).ravel()
        best = np.flatnonzero(mean > _NEGLIGIBLE)
        rows, columns, longer = [], [], []
        for place in best[np.argsort(-mean[best])[:BEAM]].tolist():
            row, column = divmod(place, len(SYMBOLS))
            (symbols, slots), symbol = drafts[row], SYMBOLS[column]
            if symbol == STOP:
                finished.append((float(mean[place]), symbols[1:]))
                continue
            rows.append(row)
            columns.append(column)
            longer.append(_Draft((*symbols, symbol), slots[1:] if slots else KINDS.get(symbol, ())))
        drafts, carried, chances = longer, carried[:, :, rows], chances[:, rows, columns]
    return sorted(finished, reverse=True)


def _allowed(draft: _Draft, openings: tuple[str, ...]) -> tuple[str, ...]:
    symbols, slots = draft
    if len(symbols) == 1:
        return openings
    if slots[:1] == ("who",):
        return (*_SOMEBODY, TEAM) if symbols[-1] in ("shot", "asks-role") else _SOMEBODY
    if slots[:1] == ("whom",):
        return (*_SOMEBODY, NOBODY) if symbols[-2] in NIGHT and symbols[-3] != "asks-targeted" else _SOMEBODY
    if slots:
        return FILLERS[slots[0]]
    if symbols[-1] in (MAYBE, DROP):
        return _FACTS
    return (STOP,) if symbols[1] in GENRES else (STOP, MAYBE, *[DROP] * (symbols[1] == "more"), *_FACTS)


@cache
def _mask(symbols: tuple[str, ...]) -> Array:
    return np.isin(SYMBOLS, symbols)


def _names(heard: Heard, players: Array) -> dict[str, str]:
    """The words that the networks take for names, by the player whom each stands for."""
    names: dict[str, str] = {}
    for place in np.argsort(-players[:, 1:].max(1)).tolist():
        token, player = heard.tokens[place], int(players[place, 1:].argmax())
        if players[place, 1 + player] < _SURE_OF_A_NAME:
            break
        name = f"#{token.value}" if token.tag == "num" else as_typed(token, heard.text)
        if token.tag == "unknown":  # the shortest spelling is the one with no ending
            typed = {as_typed(other, heard.text) for other in heard.tokens if other.tag == "unknown"}
            name = min(typed.intersection(name[: len(name) - cut] for cut in range(_LONGEST_ENDING + 1)), key=len)
        if token.tag not in ("player", "role", "side") and name not in names.values() and " " not in name:
            names.setdefault(PLAYERS[player], name)
    return names
