"""Trains one network on one core."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, compress, islice
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, nll_loss

from training.augment import Augmenter
from training.model import Network
from training.muon import Muon
from training.pairs import UNLABELLED, Pair
from zodiac_ref.language import symbols
from zodiac_ref.language.network import networks
from zodiac_ref.language.symbols import PLAYERS, STOP, SYMBOL_IDS

BATCH = 96
ADAM_RATE = 5e-3
MUON_RATE = 0.012
WARM_UP = 50  # steps
FALL = 0.75  # the share of the steps over which the rates fall to nothing
HARD = 0.3  # the loss above which a pair comes round again, newly varied
RETRIED = 0.25  # the share of such pairs in a batch, at most
_IGNORED = -100
_PLAYER_IDS = {"": 0, UNLABELLED: _IGNORED} | {player: 1 + place for place, player in enumerate(PLAYERS)}
_WEIGHTS = {"short": 0.8, "topics": 0.6, "faults": 5, "rulebook": 9}  # by file; the tests need the last two all read

# The layers that have a row for each key of a table, and the row at which those start.
_TABLES = {"meaning": ("concepts", symbols.FEATURE_BITS + symbols.REPEAT_IDS)}
_TABLES |= {"spelling": ("words", symbols.TRIGRAM_BUCKETS + 1), "rule": ("rules", 0)}


class Tables(NamedTuple):
    """The rows of what the pairs, and not the code, decide."""

    concepts: dict[str, int]
    words: dict[str, int]
    rules: dict[str, int]


def fit(pairs: list[Pair], tables: Tables, steps: int, afresh: bool, seed: int) -> dict[str, Tensor]:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    network = Network(*(first + len(getattr(tables, table)) for table, first in _TABLES.values()))
    if not afresh:
        _carry_over(network, tables, seed)
    inner = set(network.inner_matrices())
    others = [weights for weights in network.parameters() if weights not in inner]
    adam, muon = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.05, fused=True), Muon(list(inner))
    recent, hard = 0.0, deque[Pair](maxlen=20_000)
    for step, (origins, batch) in enumerate(islice(_batches(pairs, hard, Random(seed)), steps), 1):
        pace = min(step / WARM_UP, 1, (1 - (step - 1) / steps) / FALL)
        adam.param_groups[0]["lr"] = ADAM_RATE * pace
        loss, each = _loss(network, batch, tables)
        hard.extend(compress(origins, (each > HARD).tolist()))
        network.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0, foreach=True)
        adam.step()
        muon.step(MUON_RATE * pace)
        recent += (loss.item() - recent) / min(step, 200)
        if step % 500 == 0 or step == steps:
            print(f"network {seed}: step {step} of {steps}, loss {recent:.3f}", flush=True)
    return network.state_dict()


def _carry_over(network: Network, tables: Tables, place: int) -> None:
    """Takes the weights of a shipped network. A concept, a word or a rule that it lacks keeps its random row."""
    shipped = networks()
    for name, weights in network.state_dict().items():
        values = torch.tensor((shipped.stored[name] * shipped.stored.get(f"{name}.scale", 1))[place])
        table, first = _TABLES.get(name.partition(".")[0], ("", len(weights)))
        old, new = getattr(shipped, table, {}), getattr(tables, table, {})
        weights[:first] = values[:first]
        for key in old.keys() & new.keys():
            weights[first + new[key]] = values[first + old[key]]


def _batches(pairs: list[Pair], hard: deque[Pair], dice: Random) -> Iterator[tuple[list[Pair], list[Pair]]]:
    """Pairs as written and as varied. Texts of one length go together, so nothing is padded."""
    augmenter = Augmenter(pairs, dice)
    weights = list(accumulate(_WEIGHTS.get(pair.source, 1) for pair in pairs))
    waiting: dict[int, tuple[list[Pair], list[Pair]]] = defaultdict(lambda: ([], []))
    while True:
        origin = hard.popleft() if hard and dice.random() < RETRIED else dice.choices(pairs, cum_weights=weights)[0]
        pair = augmenter.varied(origin)
        earlier = symbols.preamble(pair.in_game, pair.before)
        origins, batch = waiting[length := len(earlier + pair.words)]
        origins.append(origin)
        batch.append(pair._replace(words=earlier + pair.words, named=[""] * len(earlier) + pair.named))
        if len(batch) >= min(BATCH, 24 * BATCH // length):
            yield waiting.pop(length)


def _loss(network: Network, batch: list[Pair], tables: Tables) -> tuple[Tensor, Tensor]:
    """In all, and of each pair's facts."""
    meanings = bags(rows for pair in batch for rows in symbols.meaning_rows(pair.words, tables.concepts))
    spellings = bags(symbols.spelling_rows(word, tables.words) for pair in batch for word in pair.words)
    labels = [[SYMBOL_IDS[symbol] for symbol in (STOP, *symbols.symbols_of(pair.facts))] for pair in batch]
    longest = max(map(len, labels))
    written = torch.tensor([label + [_IGNORED] * (longest - len(label)) for label in labels])
    own = torch.tensor([symbols.own_symbols(pair.words) for pair in batch]) + 1
    following, players, rules = network(meanings, spellings, own, written[:, :-1].clamp(min=0))
    named = torch.tensor([_PLAYER_IDS.get(player, _IGNORED) for pair in batch for player in pair.named])
    each = nll_loss((following + 1e-9).log().mT, written[:, 1:], reduction="none").sum(1)
    loss = each.sum() + 0.5 * cross_entropy(players.flatten(0, 1), named, reduction="sum")
    for scores, pair in zip(rules.log_softmax(-1), batch, strict=True):
        if pair.cite:
            loss = loss - scores[[tables.rules[rule] for rule in pair.cite]].logsumexp(0)
    return loss / BATCH, each


def bags(rows: Iterable[Sequence[int]]) -> tuple[Tensor, Tensor]:
    listed = list(rows)
    return torch.tensor(list(chain.from_iterable(listed))), torch.tensor([0, *accumulate(map(len, listed[:-1]))])
