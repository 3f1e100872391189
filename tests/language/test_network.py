import pytest

from training.pairs import read_pairs
from zodiac_ref.language import symbols
from zodiac_ref.language.network import WEIGHTS, networks
from zodiac_ref.rulebook.rules import entry


def test_the_weights_were_trained_on_this_vocabulary():
    assert networks().fingerprint == symbols.fingerprint(), "retrain: python -m training"


def test_the_weights_stay_under_four_megabytes():
    assert WEIGHTS.stat().st_size <= 4_000_000


def test_every_rule_that_the_networks_can_name_exists():
    assert [entry(rule, "en").id for rule in networks().rules] == list(networks().rules)


@pytest.mark.parametrize("every", [40, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_each_label_is_plain_sentences_that_survive_being_written_as_symbols(every):
    for pair in read_pairs(every):
        assert tuple(symbols.facts_in(symbols.symbols_of(pair.facts))) == pair.facts
