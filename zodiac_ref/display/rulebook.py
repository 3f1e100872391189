"""The rulebook and the FAQ, to browse."""

from collections.abc import Sequence

from zodiac_ref.display.citations import cite, rule_block, rule_line
from zodiac_ref.display.document import Block, Bullets, Group, Heading, Paragraph, Span, Table, Text
from zodiac_ref.engine import table as table_rules
from zodiac_ref.engine.cast import Role
from zodiac_ref.learn.lookup import faq_about, linked_to, rules_in, table_meaning
from zodiac_ref.learn.outcomes import Answer, word_outcome
from zodiac_ref.rulebook.messages import Lang, digits, message, role_name
from zodiac_ref.rulebook.rules import Chapter, FaqEntry, Rule, chapters, entry
from zodiac_ref.userfiles.table_rules import short_id

STATUSES = ("stated", "derived", "custom", "table", "house")


def contents_view(lang: Lang) -> list[Block]:
    rows = [
        (
            Span(digits(chapter.number, lang), "accent"),
            chapter.title,
            Span(message("rules.count", lang, count=len(rules_in(chapter, lang))), "dim"),
        )
        for chapter in chapters(lang)
    ]
    hints = {"5": "one-chapter", "5.4": "one-rule", "all": "everything"}
    return [
        Heading(message("rules.contents", lang)),
        Table(rows),
        Heading(message("rules.statuses", lang)),
        status_legend(lang),
        Table([(Span(f"zodiac rules {what}", "code"), message(f"rules.{key}", lang)) for what, key in hints.items()]),
    ]


def status_legend(lang: Lang) -> Block:
    return Table(
        [
            (
                Span(message(f"display.status-{status}", lang), "strong"),
                message(f"rules.means-{status}", lang),
            )
            for status in STATUSES
        ]
    )


def chapter_title(chapter: Chapter, lang: Lang) -> str:
    return message("rules.chapter", lang, number=int(chapter.number), title=chapter.title)


def rules_view(title: str, shown: Sequence[Rule], lang: Lang, table: table_rules.Table) -> list[Block]:
    return [
        Heading(title),
        *(Group([rule_block(rule, lang), Group(values_of(rule, lang, table), 2)]) for rule in shown),
    ]


def rule_view(rule: Rule, lang: Lang, table: table_rules.Table) -> list[Block]:
    blocks = [
        rule_block(rule, lang),
        Group(values_of(rule, lang, table), 2),
        Paragraph(message(f"rules.means-{rule.status}", lang), "dim"),
    ]
    if rule.example:
        blocks += [Heading(message("rules.example", lang)), example_block(rule, lang)]
    blocks += _links("derives-from", [entry(each, lang) for each in rule.derives_from], lang)
    return blocks + _links("linked", linked_to(rule, lang), lang)


def values_of(rule: Rule, lang: Lang, table: table_rules.Table) -> list[Block]:
    """A table rule's values: what each means, how to choose it, and which is in force."""
    items: list[Text] = [
        [
            meaning,
            Span(f" [{message('rules.in-force', lang)}]" if table[rule.id] == value else "", "good"),
            "\n",
            Span(f"--table {short_id(rule.id)}={value}", "code"),
        ]
        for value, meaning in rule.values.items()
    ]
    return [Bullets(items)] if items else []


def example_block(shown: Rule | FaqEntry, lang: Lang) -> Block:
    """The outcome is the one recorded with the example, which the tests hold to the engine."""
    example = shown.example
    if example is None:
        return Group([])
    default = {shown.id: table_rules.DEFAULT_TABLE[shown.id]} if shown.id in table_rules.DEFAULT_TABLE else {}
    outcome = word_outcome(Answer(example.status, example.out, tuple(example.results.items())), lang)
    settings = [table_meaning(rule_id, value, lang) for rule_id, value in {**default, **example.table}.items()]
    given = [Paragraph(message("rules.at-this-table", lang, meaning=each), "warn") for each in settings]
    return Group([*given, Paragraph(example.text), Paragraph(outcome, "strong")])


def faq_view(roles: Sequence[Role], lang: Lang) -> list[Block]:
    blocks: list[Block] = []
    for role in roles:
        if entries := faq_about(role, lang):
            blocks += [Heading(role_name(role, lang)), *(faq_block(each, lang) for each in entries)]
    return blocks


def faq_block(shown: FaqEntry, lang: Lang) -> Block:
    return rule_block(shown, lang, text=[shown.text, cite(shown.rules, lang)])


def faq_entry_view(shown: FaqEntry, lang: Lang) -> list[Block]:
    return [
        faq_block(shown, lang),
        Heading(message("rules.example", lang)),
        example_block(shown, lang),
        *(rule_block(entry(each, lang), lang) for each in shown.rules),
    ]


def _links(key: str, linked: Sequence[Rule | FaqEntry], lang: Lang) -> list[Block]:
    lines = [rule_line(each, lang) for each in linked]
    return [Heading(message(f"rules.{key}", lang)), Bullets(lines)] if lines else []
