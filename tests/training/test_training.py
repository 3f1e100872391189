"""Needs the `train` extra."""

import subprocess
import sys

import pytest

from zodiac_ref.language import network, symbols
from zodiac_ref.language.lexer import scan

pytestmark = pytest.mark.exhaustive


def test_a_few_steps_make_weights_that_numpy_runs_as_pytorch_does(tmp_path, monkeypatch):
    torch = pytest.importorskip("torch")
    from training.fitting import bags
    from training.model import Network

    monkeypatch.setattr(network, "WEIGHTS", tmp_path / "weights.npz")
    subprocess.run([sys.executable, "-m", "training", "--steps=20", "--networks=1", "-o", network.WEIGHTS], check=True)
    ours = network.Networks()
    stored = {name: torch.tensor(values[0]).float() for name, values in ours.stored.items() if "." in name}
    theirs = Network(len(stored["meaning.weight"]), len(stored["spelling.weight"]), len(ours.rules)).eval()
    theirs.load_state_dict({name: stored[name] * stored.get(f"{name}.scale", 1) for name in theirs.state_dict()})

    text = "Sara, our doc, was unable to save the Gunner on night 3"
    words = symbols.words_of(text, scan(text).tokens)
    written = [symbols.SYMBOL_IDS[symbol] for symbol in (symbols.STOP, "night", "3")]
    expected, players, _ = theirs(
        bags(symbols.meaning_rows(words, ours.concepts)),
        bags(symbols.spelling_rows(word, ours.words) for word in words),
        torch.tensor([symbols.own_symbols(words)]) + 1,
        torch.tensor([written]),
    )
    encoded, carried = ours.encode(words), None
    assert encoded.players == pytest.approx(players[0].softmax(-1).detach().numpy(), abs=1e-4)
    for symbol, chances in zip(written, expected[0], strict=True):
        following, carried = ours.step(encoded, [symbol], carried)
        assert following[0, 0] == pytest.approx(chances.detach().numpy(), abs=1e-4)
