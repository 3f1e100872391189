"""How a rule or FAQ entry is shown and referred to, the same in every command."""

from collections.abc import Iterable

from zodiac_ref.display.document import Block, Group, Paragraph, Span, Style, Text, spans
from zodiac_ref.rulebook.messages import Lang, digits, message
from zodiac_ref.rulebook.rules import HOW_TO_PLAY, Entry, GuideEntry, Rule, entry

_STATUS_STYLES: dict[str, Style] = {
    "stated": "good",
    "derived": "good",
    "custom": "warn",
    "table": "warn",
    "house": "warn",
}


def rule_block(shown: Entry, lang: Lang, *, title: Text | None = None, text: Text | None = None) -> Block:
    """Number, title and status, then the text. Pass `title` or `text` to show them with highlights."""
    body = Paragraph(shown.text if text is None else text)
    return Group([Paragraph(rule_line(shown, lang, title)), Group([body], indent=2)])


def rule_line(shown: Entry, lang: Lang, title: Text | None = None) -> list[Span]:
    """One line: "5.4 The backfire [stated]"."""
    line = [Span(label(shown, lang), "accent"), Span(" ")]
    line += spans(shown.title if title is None else title, "strong")
    if isinstance(shown, Rule):
        line += [Span(" "), Span(f"[{status_name(shown, lang)}]", _STATUS_STYLES[shown.status])]
    return line


def status_name(rule: Rule, lang: Lang) -> str:
    return message(f"display.status-{rule.status}", lang)


def label(shown: Entry, lang: Lang) -> str:
    """As "5.4" or "FAQ 3", in the language's digits."""
    if isinstance(shown, Rule):
        return digits(shown.number, lang)
    if isinstance(shown, GuideEntry):
        return message("rules.guide-label" if shown.id == HOW_TO_PLAY else "rules.glossary-label", lang)
    return message("display.faq-label", lang, number=int(shown.id.rpartition("-")[2]))


def cite(ids: Iterable[str], lang: Lang) -> Span:
    """To end a sentence with: " (5.4, 6.4)", or nothing for no ids."""
    labels = [label(entry(each, lang), lang) for each in dict.fromkeys(ids)]
    return Span(f" ({message('common.comma', lang).join(labels)})" if labels else "", "dim")
