"""The rulebook and the FAQ, to browse."""

from collections.abc import Sequence

from zodiac_ref.display.citations import cite, rule_block, rule_line
from zodiac_ref.display.document import Block, Bullets, Group, Heading, Paragraph, Span, Table, Text
from zodiac_ref.engine import table as table_rules
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.variant import Variant
from zodiac_ref.learn.examples import worked
from zodiac_ref.learn.lookup import faq_about, linked_to, rules_in
from zodiac_ref.learn.outcomes import word_outcome
from zodiac_ref.rulebook.in_force import changes_to, word_setting
from zodiac_ref.rulebook.messages import Lang, digits, message, role_name
from zodiac_ref.rulebook.rules import HOW_TO_PLAY, Chapter, Entry, FaqEntry, GuideEntry, Rule, chapters, entry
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
    hints = {
        "5": "one-chapter",
        "5.4": "one-rule",
        "all": "everything",
        HOW_TO_PLAY: "the-game",
        "glossary": "the-words",
    }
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
        *(_rule_in_force(rule, lang, table) for rule in shown),
    ]


def rule_view(rule: Rule, lang: Lang, table: table_rules.Table) -> list[Block]:
    blocks = [
        _rule_in_force(rule, lang, table),
        Paragraph(message(f"rules.means-{rule.status}", lang), "dim"),
    ]
    if rule.example:
        blocks += [Heading(message("rules.example", lang)), example_block(rule, lang, table)]
    blocks += _links("derives-from", [entry(each, lang) for each in rule.derives_from], lang)
    blocks += _links("departs-from", [entry(each, lang) for each in rule.departs_from], lang)
    return blocks + _links("linked", linked_to(rule, lang), lang)


def values_of(rule: Rule, lang: Lang, table: table_rules.Table) -> list[Block]:
    """A table or house rule's values: what each means, how to choose it, and which is in force."""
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


def table_view(variant: Variant, lang: Lang) -> list[Block]:
    """Every rule that a table sets, with its value in force, and the club's notes."""
    blocks: list[Block] = []
    for chapter in (each for each in chapters(lang) if each.id in ("table", "house")):
        lines = [_setting(rule, variant.table[rule.id], lang) for rule in rules_in(chapter, lang)]
        blocks += [Heading(chapter.title), Table(lines)]
    if variant.notes:
        blocks += [Heading(message("handbook.notes", lang)), Bullets(variant.notes)]
    return blocks


def _setting(rule: Rule, value: str, lang: Lang) -> tuple[Text, Text, Text]:
    mark = "" if value == table_rules.DEFAULT_TABLE[rule.id] else f" [{message(f'table.changed-{rule.status}', lang)}]"
    pair = Span(f"{short_id(rule.id)}={value}", "code")
    return Span(digits(rule.number, lang), "accent"), pair, [rule.values[value], Span(mark, "warn")]


def example_block(shown: Rule | FaqEntry, lang: Lang, table: table_rules.Table) -> Block:
    if shown.example is None:
        return Group([])
    answer, own_table, settings = worked(shown.example, lang, table)
    assumed = dict.fromkeys([shown.id, *settings] if shown.id in table else settings)
    given = [Paragraph(word_setting(rule_id, own_table, lang), "warn") for rule_id in assumed]
    return Group([*given, Paragraph(shown.example.text), Paragraph(word_outcome(answer, lang), "strong")])


def changes_block(shown: Entry, lang: Lang, table: table_rules.Table) -> Block:
    """To go under an entry's text, where this table plays otherwise."""
    return Group([Paragraph(change, "warn") for change in changes_to(shown, table, lang).values()], 2)


def guide_view(shown: Sequence[GuideEntry], lang: Lang, table: table_rules.Table) -> list[Block]:
    return [Group([Heading(each.title), guide_body(each, lang, table)]) for each in shown]


def guide_body(shown: GuideEntry, lang: Lang, table: table_rules.Table) -> Block:
    lines = shown.text.split("\n")
    text = Bullets(lines) if len(lines) > 1 else Paragraph([shown.text, cite(shown.rules, lang)])
    return Group([text, changes_block(shown, lang, table)])


def faq_view(roles: Sequence[Role], lang: Lang) -> list[Block]:
    blocks: list[Block] = []
    for role in roles:
        if entries := faq_about(role, lang):
            blocks += [Heading(role_name(role, lang)), *(faq_block(each, lang) for each in entries)]
    return blocks


def faq_block(shown: FaqEntry, lang: Lang) -> Block:
    return rule_block(shown, lang, text=[shown.text, cite(shown.rules, lang)])


def faq_entry_view(shown: FaqEntry, lang: Lang, table: table_rules.Table) -> list[Block]:
    return [
        faq_block(shown, lang),
        Heading(message("rules.example", lang)),
        example_block(shown, lang, table),
        *(rule_block(entry(each, lang), lang) for each in shown.rules),
    ]


def _rule_in_force(rule: Rule, lang: Lang, table: table_rules.Table) -> Block:
    notes = Group(values_of(rule, lang, table), 2) if rule.values else changes_block(rule, lang, table)
    return Group([rule_block(rule, lang), notes])


def _links(key: str, linked: Sequence[Entry], lang: Lang) -> list[Block]:
    lines = [rule_line(each, lang) for each in linked]
    return [Heading(message(f"rules.{key}", lang)), Bullets(lines)] if lines else []
