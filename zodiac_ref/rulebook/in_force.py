"""What the rules in force add to the book's own words."""

from collections.abc import Collection

from zodiac_ref.engine.table import DEFAULT_TABLE, TABLE_VALUES, Table, departures
from zodiac_ref.rulebook.casts import cast_advice
from zodiac_ref.rulebook.messages import Lang, digits, message
from zodiac_ref.rulebook.points import Point
from zodiac_ref.rulebook.rules import Entry, Rule, entry, rule_with_id


def word_departure(house_rule: str, table: Table, lang: Lang, book_rule: str | None = None) -> str:
    """Names `book_rule`, or else the chief rule that the house rule departs from."""
    house = rule_with_id(house_rule, lang)
    book = rule_with_id(book_rule or house.departs_from[0], lang)
    numbers = {"number": digits(house.number, lang), "book": digits(book.number, lang)}
    return message("ruling.departure", lang, meaning=house.values[table[house_rule]], **numbers)


def word_setting(rule_id: str, table: Table, lang: Lang) -> str:
    """A table or house rule's value, as something to bear in mind."""
    if rule_id in departures(table):
        return word_departure(rule_id, table, lang)
    return message("rules.at-this-table", lang, meaning=rule_with_id(rule_id, lang).values[table[rule_id]])


def changes_to(shown: Entry, table: Table, lang: Lang) -> dict[str, str]:
    """Where this table does not play as the entry's text says: a sentence for each rule that it has changed."""
    if isinstance(shown, Rule) and shown.values:
        changed = table[shown.id] != DEFAULT_TABLE[shown.id]
        return {shown.id: word_setting(shown.id, table, lang)} if changed else {}
    told = (shown.id,) if isinstance(shown, Rule) else shown.rules
    switched = (rule_with_id(rule, lang) for rule in TABLE_VALUES if table[rule] != DEFAULT_TABLE[rule])
    settings = {rule.id: word_setting(rule.id, table, lang) for rule in switched if set(rule.bears_on) & set(told)}
    return settings | departures_from(told, table, lang)


def departures_from(cited: Collection[str], table: Table, lang: Lang) -> dict[str, str]:
    """A sentence for each house rule in force that changes one of the rules cited."""
    return {
        house: word_departure(house, table, lang, book)
        for house in departures(table)
        for book in reversed(rule_with_id(house, lang).departs_from)
        if book in cited
    }


def answer_text(entry_id: str, lang: Lang, table: Table, player_count: int | None = None) -> Point:
    """The entry as the answer at this table, and its id followed by those of the rules that change it."""
    if player_count:
        return Point(cast_advice(player_count, lang), (entry_id,))
    shown = entry(entry_id, lang)
    changes = changes_to(shown, table, lang)
    return Point(" ".join([shown.text, *changes.values()]), tuple(dict.fromkeys((entry_id, *changes))))
