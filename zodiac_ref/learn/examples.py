"""A worked example's outcome under the rules in force."""

from typing import NamedTuple

from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.learn.outcomes import Answer
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.rulebook.rules import Example


class Worked(NamedTuple):
    answer: Answer
    table: Table  # the one in force, with whatever the example itself sets
    settings: tuple[str, ...]  # the table and house rules that the answer hangs on


def worked(example: Example, lang: Lang, table: Table) -> Worked:
    """At the default table the outcome is the recorded one, which the tests hold to the engine."""
    own_table = {**table, **example.table}
    if table == DEFAULT_TABLE:
        recorded = Answer(example.status, example.out, tuple(example.results.items()))
        return Worked(recorded, own_table, tuple(example.table))
    from zodiac_ref.asking import ask

    reply = ask(example.text, lang, own_table)
    results = tuple((key, value) for key, value in reply.results.items() if key in example.results)
    changed = (rule for rule in reply.citations if table.get(rule) != DEFAULT_TABLE.get(rule))
    return Worked(Answer(reply.status, tuple(reply.out), results), own_table, (*example.table, *changed))
