from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.rulebook.store import load
from zodiac_ref.search.index import index
from zodiac_ref.search.terms import FILES, kinds


def test_every_entry_and_nothing_else_has_askings():
    assert list(load("search/askings")) == index().ids


def test_every_term_that_is_named_is_in_the_vocabulary():
    senses = vocabulary(FILES).senses.values()
    known = {tag for tag, _, _ in senses} | {f"{tag}.{value}" for tag, value, _ in senses}
    unlisted = {"unknown", "stop", "comma", "query", "colon", "dash", "open", "close", "arrow"}
    means, finds, *lists = kinds()
    named = set().union(means, finds, *means.values(), *finds.values(), *lists)
    assert named - known - unlisted == set()
