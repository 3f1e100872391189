from zodiac_ref.language.inflect import english_forms
from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.rulebook.store import load
from zodiac_ref.search.index import index
from zodiac_ref.search.terms import FILES, kinds


def test_every_entry_and_nothing_else_has_askings():
    assert list(load("search/askings")) == index().ids


def test_every_term_that_is_named_is_in_the_vocabulary():
    concepts = {concept for name in FILES for concept in load(f"vocabulary/{name}")}
    known = concepts | {concept.partition(".")[0] for concept in concepts}
    unlisted = {"unknown", "stop", "comma", "query", "colon", "dash", "open", "close", "arrow", "othercount"}
    means, finds, spread, *lists, _real_words = kinds()
    named = set().union(means, finds, spread, *means.values(), *finds.values(), *spread.values(), *lists)
    assert named - known - unlisted == set()


def test_no_verb_of_a_topic_is_hidden_by_a_filler():
    """Words beat verbs, whichever file has them, so such a form must be among the topic's words too."""
    senses = vocabulary(FILES).senses
    verbs = (verb for entry in load("vocabulary/topics").values() for verb in entry.get("verbs", "").split(", "))
    forms = (form for verb in verbs if verb and verb.isascii() for form, _ in english_forms(verb))
    assert [form for form in forms if senses.get(form, ("",))[0] == "filler"] == []
