"""The rulebook's worked examples, as they are printed, must get the ruling that they claim."""

import pytest

from zodiac_ref import ask
from zodiac_ref.rulebook.messages import LANGS
from zodiac_ref.rulebook.rules import faq, rules

EXAMPLES = [
    pytest.param(entry.example, lang, id=f"{entry.id}-{lang}")
    for lang in LANGS
    for entry in (*rules(lang), *faq(lang))
    if entry.example
]


@pytest.mark.parametrize(("example", "lang"), EXAMPLES)
def test_a_worked_example_gets_its_ruling(example, lang):
    reply = ask(example.text, table=dict(example.table))
    assert (reply["status"], reply["language"]) == (example.status, lang)
    assert sorted(reply["out"]) == sorted(example.out)
    assert dict(example.results).items() <= reply["results"].items()


@pytest.mark.parametrize("entry", [entry for lang in LANGS for entry in faq(lang)], ids=lambda entry: entry.id)
def test_a_faq_question_leads_to_its_entry_or_its_rule(entry):
    assert {entry.id, *entry.rules} & set(ask(entry.title)["citations"][:3])
