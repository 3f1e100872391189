"""The network in PyTorch. zodiac_ref/language/network.py runs the same layers in numpy, by these names."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from zodiac_ref.language.network import HEADS, OWN_SYMBOL
from zodiac_ref.language.symbols import PLAYERS, SYMBOLS

MEANING = 80
SPELLING = 48
ENCODER = 128
DECODER = 128
DROPOUT = 0.15


class Attention(nn.Module):
    """Attention and then a feed-forward layer, each added to its input."""

    def __init__(self, width: int, inner: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)
        self.memory = nn.Linear(ENCODER, 2 * width)
        self.mix = nn.Linear(width, width)
        self.widen = nn.Linear(width, inner)
        self.narrow = nn.Linear(inner, width)

    def forward(self, state: Tensor, memory: Tensor) -> Tensor:
        parts = (self.query(normalised(state)), *self.memory(memory).chunk(2, -1))
        query, keys, values = (part.unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in parts)
        found = functional.scaled_dot_product_attention(query, keys, values).transpose(1, 2).flatten(2)
        state = state + self.mix(found)
        return state + self.narrow(self.widen(normalised(state)).relu())  # type: ignore[no-any-return]


class Network(nn.Module):
    def __init__(self, meanings: int, spellings: int, rules: int) -> None:
        super().__init__()
        self.meaning = nn.EmbeddingBag(meanings, MEANING, mode="sum")
        self.spelling = nn.EmbeddingBag(spellings, SPELLING, mode="sum")
        nn.init.normal_(self.meaning.weight, std=0.4)
        nn.init.normal_(self.spelling.weight, std=0.05)
        self.lower = nn.LSTM(MEANING + SPELLING, ENCODER // 2, batch_first=True, bidirectional=True)
        self.upper = nn.LSTM(ENCODER, ENCODER // 2, batch_first=True, bidirectional=True)
        self.shortcut = nn.Linear(MEANING + SPELLING, ENCODER)
        self.context = Attention(ENCODER, 2 * ENCODER)
        self.symbol = nn.Embedding(len(SYMBOLS), SPELLING)
        self.writer = nn.LSTM(SPELLING, DECODER, batch_first=True)
        self.first_look = Attention(DECODER, 2 * DECODER)
        self.second_look = Attention(DECODER, 2 * DECODER)
        self.next_symbol = nn.Linear(DECODER, len(SYMBOLS))
        self.pointer = nn.Linear(DECODER, ENCODER)
        self.meant = nn.Linear(ENCODER, len(SYMBOLS))
        self.name = nn.Linear(ENCODER, 1 + len(PLAYERS))
        self.rule = nn.Linear(2 * ENCODER, rules)

    def forward(
        self, meanings: tuple[Tensor, Tensor], spellings: tuple[Tensor, Tensor], own: Tensor, written: Tensor
    ) -> tuple[Tensor, ...]:
        """Each next symbol's probability, and scores for each word's player and the text's rule.

        The texts are of one length. A symbol is either written outright, or is what a word that is pointed at means.
        """
        words = torch.cat([self.meaning(*meanings), self.spelling(*spellings)], -1).view(*own.shape, -1)
        words = self._dropped(words)
        lower = self._dropped(self.lower(words)[0])
        state = self._dropped(self.upper(lower)[0]) + lower + 0.3 * self.shortcut(words)
        memory = normalised(self.context(state, normalised(state)))
        state = self._dropped(self.writer(self.symbol(written))[0])
        state = normalised(self.second_look(self.first_look(state, memory), memory))
        pointing = self.pointer(state) @ memory.mT * ENCODER**-0.5
        chances = torch.cat([self.next_symbol(state), pointing], -1).softmax(-1)
        outright, pointed = chances.tensor_split([len(SYMBOLS)], -1)
        meant = (self.meant(memory) + OWN_SYMBOL * functional.one_hot(own, 1 + len(SYMBOLS))[..., 1:]).softmax(-1)
        return outright + pointed @ meant, self.name(memory), self.rule(torch.cat([memory.mean(1), memory.amax(1)], -1))

    def inner_matrices(self) -> list[Tensor]:
        """The weights between hidden layers."""
        outer = (self.meaning, self.spelling, self.symbol, self.next_symbol, self.meant, self.name, self.rule)
        inner = (layer for layer in self.children() if layer not in outer)
        return [weights for layer in inner for weights in layer.parameters() if weights.ndim == 2]

    def _dropped(self, values: Tensor) -> Tensor:
        """Dropout with one mask for a whole text, which is also much cheaper to draw."""
        return values * functional.dropout(torch.ones_like(values[:, :1]), DROPOUT, self.training)


def normalised(values: Tensor) -> Tensor:
    return functional.layer_norm(values, values.shape[-1:])
