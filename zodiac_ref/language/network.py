"""Runs the trained networks in numpy, all at once: each array's first axis is the network. See training/model.py."""

from functools import cache
from itertools import accumulate, chain
from typing import Any, NamedTuple

import numpy as np

from zodiac_ref.language.symbols import SYMBOLS, Word, meaning_rows, own_symbols, spelling_rows
from zodiac_ref.rulebook.store import DATA

WEIGHTS = DATA / "reader" / "weights.npz"
HEADS = 4
OWN_SYMBOL = 7.0  # the head start of the symbol that a word plainly is, over others that it may mean

Array = Any
_LOOKS = ("first_look", "second_look")


class Encoded(NamedTuple):
    memories: list[tuple[Array, Array]]  # the keys and values for each of the writer's looks at the text
    words: Array  # to point at
    meant: Array  # for each word, the probability that it means each symbol
    players: Array  # for each word, the probability that it is no name, and then that it names each player
    rules: Array  # the probability of each rule, if the text is a question


class Networks:
    def __init__(self) -> None:
        with np.load(WEIGHTS) as file:
            self.stored = dict(file)
        self.concepts, self.words, self.rules = (
            {key: row for row, key in enumerate(self.stored[name].tobytes().decode().split("\n"))}
            for name in ("concepts", "words", "rules")
        )
        self.fingerprint = int(self.stored["fingerprint"])
        self._unpacked: dict[str, Array] = {}

    def encode(self, words: list[Word]) -> Encoded:
        meanings = self._summed("meaning", list(meaning_rows(words, self.concepts)))
        given = np.concatenate([meanings, self._summed("spelling", [spelling_rows(w, self.words) for w in words])], -1)
        lower = self._both_ways("lower", given)
        state = self._both_ways("upper", lower) + lower + 0.3 * self._linear("shortcut", given)
        memory = _normalised(self._attend("context", state, self._memory("context", _normalised(state))))
        players = _softmax(self._linear("name", memory)).mean(0)
        rules = _softmax(self._linear("rule", np.concatenate([memory.mean(1), memory.max(1)], -1)[:, None])).mean(0)[0]
        own = np.equal.outer(own_symbols(words), range(len(SYMBOLS))).astype(np.float32)
        meant = _softmax(self._linear("meant", memory) + OWN_SYMBOL * own)
        keys = memory.swapaxes(1, 2) * memory.shape[-1] ** -0.5
        return Encoded([self._memory(look, memory) for look in _LOOKS], keys, meant, players, rules)

    def step(self, encoded: Encoded, symbols: list[int], carried: Array | None) -> tuple[Array, Array]:
        """For each sequence, each network's probabilities of the next symbol, and what to carry to the next step."""
        gates = self._gates("writer", "", self._weight("symbol.weight").swapaxes(1, 2)[:, symbols])
        recurrent = self._weight("writer.weight_hh_l0")
        hidden, cell = np.zeros((2, *gates.shape[:2], recurrent.shape[1]), np.float32) if carried is None else carried
        state, cell = _lstm_step(gates + hidden @ recurrent, cell)
        carried = np.stack([state, cell])
        for look, memory in zip(_LOOKS, encoded.memories, strict=True):
            state = self._attend(look, state, memory)
        state = _normalised(state)
        scores = [self._linear("next_symbol", state), self._linear("pointer", state) @ encoded.words]
        chances = _softmax(np.concatenate(scores, -1))
        return chances[..., : len(SYMBOLS)] + chances[..., len(SYMBOLS) :] @ encoded.meant, carried

    def _weight(self, name: str) -> Array:
        """A matrix comes transposed, and a bias as one row."""
        if name not in self._unpacked:
            values = self.stored[name].astype(np.float32)
            if values.ndim == 3:
                values *= self.stored[f"{name}.scale"].astype(np.float32)
            self._unpacked[name] = values.swapaxes(1, 2) if values.ndim == 3 else values[:, None]
        return self._unpacked[name]

    def _summed(self, table: str, bags: list[Any]) -> Array:
        rows = list(chain.from_iterable(bags))
        scales = self.stored[f"{table}.weight.scale"][:, rows].astype(np.float32)
        values = self.stored[f"{table}.weight"][:, rows] * scales
        return np.add.reduceat(values, [0, *accumulate(map(len, bags[:-1]))], axis=1)

    def _linear(self, layer: str, values: Array) -> Array:
        return values @ self._weight(f"{layer}.weight") + self._weight(f"{layer}.bias")

    def _gates(self, layer: str, way: str, values: Array) -> Array:
        bias = self._weight(f"{layer}.bias_ih_l0{way}") + self._weight(f"{layer}.bias_hh_l0{way}")
        return values @ self._weight(f"{layer}.weight_ih_l0{way}") + bias

    def _both_ways(self, layer: str, values: Array) -> Array:
        gates = np.concatenate([self._gates(layer, "", values), self._gates(layer, "_reverse", values[:, ::-1])])
        recurrent = np.concatenate([self._weight(f"{layer}.weight_hh_l0{way}") for way in ("", "_reverse")])
        hidden = cell = np.zeros((len(gates), 1, recurrent.shape[1]), np.float32)
        states = []
        for place in range(gates.shape[1]):
            hidden, cell = _lstm_step(gates[:, place : place + 1] + hidden @ recurrent, cell)
            states.append(hidden)
        forward, backward = np.split(np.concatenate(states, 1), 2)
        return np.concatenate([forward, backward[:, ::-1]], -1)

    def _memory(self, layer: str, memory: Array) -> tuple[Array, Array]:
        keys, values = map(_by_head, np.split(self._linear(f"{layer}.memory", memory), 2, -1))
        return keys.swapaxes(2, 3) * keys.shape[-1] ** -0.5, values

    def _attend(self, layer: str, state: Array, memory: tuple[Array, Array]) -> Array:
        found = _softmax(_by_head(self._linear(f"{layer}.query", _normalised(state))) @ memory[0]) @ memory[1]
        state = state + self._linear(f"{layer}.mix", found.swapaxes(1, 2).reshape(state.shape))
        widened = np.maximum(self._linear(f"{layer}.widen", _normalised(state)), 0)
        return state + self._linear(f"{layer}.narrow", widened)


@cache
def networks() -> Networks:
    return Networks()


def _lstm_step(gates: Array, cell: Array) -> tuple[Array, Array]:
    width = cell.shape[-1]
    opened = 0.5 + 0.5 * np.tanh(0.5 * gates)
    cell = opened[..., width : 2 * width] * cell + opened[..., :width] * np.tanh(gates[..., 2 * width : 3 * width])
    return opened[..., 3 * width :] * np.tanh(cell), cell


def _by_head(values: Array) -> Array:
    return values.reshape(*values.shape[:2], HEADS, -1).swapaxes(1, 2)


def _normalised(values: Array) -> Array:
    width = values.shape[-1]
    centred = values - values.sum(-1, keepdims=True) / width
    return centred / np.sqrt((centred * centred).sum(-1, keepdims=True) / width + 1e-5)


def _softmax(scores: Array) -> Array:
    raised = np.exp(scores - scores.max(-1, keepdims=True))
    return raised / raised.sum(-1, keepdims=True)
