"""Trains the reader's networks, side by side, and writes their weights."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

from training.fitting import Tables, fit
from training.pairs import Pair, read_pairs
from zodiac_ref.language import symbols
from zodiac_ref.language.network import WEIGHTS

STEPS = 9_500
NETWORKS = 3
COMMON_WORDS = 3500


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--networks", type=int, default=NETWORKS)
    parser.add_argument("--afresh", action="store_true", help="start from random weights, not from the shipped ones")
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    pairs = [pair for pair in read_pairs() if pair.words and set(symbols.symbols_of(pair.facts)) <= {*symbols.SYMBOLS}]
    tables = _tables(pairs)
    with ProcessPoolExecutor(args.networks, get_context("spawn")) as pool:
        networks = list(pool.map(partial(fit, pairs, tables, args.steps, args.afresh), range(args.networks)))
    arrays: dict[str, Any] = {"fingerprint": np.array(symbols.fingerprint())}
    for name, rows in tables._asdict().items():
        arrays[name] = np.frombuffer("\n".join(rows).encode(), np.uint8)
    for name in networks[0]:
        arrays |= _in_bytes(name, np.stack([network[name].numpy() for network in networks]))
    np.savez(args.output, **arrays)


def _tables(pairs: list[Pair]) -> Tables:
    counts = Counter(word.spelling for pair in pairs for word in pair.words if word.concept != "name")
    words = [word for word, _ in counts.most_common(COMMON_WORDS) if word and "\n" not in word]
    rules = sorted({rule for pair in pairs for rule in pair.cite})
    return Tables(*({key: row for row, key in enumerate(keys)} for keys in (symbols.concepts(), words, rules)))


def _in_bytes(name: str, values: Any) -> dict[str, Any]:
    """A matrix as one byte a weight, with a scale for each row."""
    if values.ndim < 3:
        return {name: values.astype(np.float16)}
    scale = (np.abs(values).max(-1, keepdims=True) / 127).astype(np.float16).clip(min=1e-6)
    return {name: (values / scale).round().clip(-127, 127).astype(np.int8), f"{name}.scale": scale}


if __name__ == "__main__":
    main()
