"""A reply on the screen: the verdict first, and no more than can be taken in at a glance."""

from collections.abc import Iterator, Sequence

from zodiac_ref.asking.reply import Reply
from zodiac_ref.display.citations import label, rule_block
from zodiac_ref.display.document import Block, Group, Panel, Paragraph, Span, Style
from zodiac_ref.rulebook.messages import Lang, digits, message
from zodiac_ref.rulebook.rules import FaqEntry, entry
from zodiac_ref.ruling import Alternative

_MOST_RULES_IN_FULL = 4
_RULES_OF_AN_OFFER = 2


def reply_blocks(reply: Reply) -> list[Block]:
    """To be shown on a screen in the reply's language."""
    views = {"unclear": _unclear, "answered": _answer}
    blocks = list(views.get(reply.status, _ruling)(reply))
    if reply.runners_up:
        blocks.append(_titles("ask.runners-up", reply.runners_up, reply.language))
    if reply.readings and reply.status == "answered":
        blocks += [Paragraph(message("ask.or-did-it-happen", reply.language), "strong"), *_offers(reply)]
    return [Paragraph(message("ask.private", reply.language), "bad"), *blocks] if reply.private else blocks


def _ruling(reply: Reply) -> Iterator[Block]:
    lang = reply.language
    verdict = reply.verdict if reply.verdict and reply.text.startswith(reply.verdict) else reply.text
    frame: Style = "bad" if reply.status == "illegal" else "warn" if reply.table_rules else "good"
    reasons = reply.text.removeprefix(verdict).strip()
    yield Panel([Paragraph(verdict, "strong"), *([Paragraph(reasons)] if reasons else [])], style=frame)
    yield from _reading(reply)
    yield from (_alternative(other, lang) for other in reply.alternatives)

    deciding = reply.deciding or reply.citations
    rules = [cited for cited in deciding if not isinstance(entry(cited, lang), FaqEntry)]
    entries = [cited for cited in deciding if cited not in rules]
    in_full = [*rules[:_MOST_RULES_IN_FULL], *entries[:1]]
    yield from (rule_block(entry(cited, lang), lang) for cited in in_full)
    if rest := [label(entry(cited, lang), lang) for cited in reply.citations if cited not in in_full]:
        yield _labelled("ask.see-also", message("common.comma", lang).join(rest), lang, "dim")


def _answer(reply: Reply) -> Iterator[Block]:
    lang = reply.language
    answer = entry(reply.deciding[0], lang) if reply.deciding else None
    if answer is None or answer.text not in reply.text:
        yield Panel([Paragraph(line) for line in reply.text.splitlines()], style="good")
    if answer:
        yield rule_block(answer, lang, text=reply.text if answer.text in reply.text else None)
    yield from _reading(reply)
    if rest := [cited for cited in reply.citations if cited not in (*reply.deciding, *reply.runners_up)]:
        yield _titles("ask.see-also", rest, lang)


def _unclear(reply: Reply) -> Iterator[Block]:
    if not reply.readings:
        yield Panel([Paragraph(reply.text)], style="warn")
        return
    yield Paragraph(reply.text, "strong")
    yield from _offers(reply)


def _offers(reply: Reply) -> Iterator[Block]:
    for number, offered in enumerate(reply.readings, 1):
        yield Panel(list(_offer(offered)), digits(number, reply.language), "accent")


def _offer(reply: Reply) -> Iterator[Block]:
    """A reading, with enough of its ruling that the right one need not even be picked."""
    lang = reply.language
    yield Paragraph(message("ask.separator", lang).join(reply.understood))
    yield Paragraph([Span(message("ask.if-so", lang), "dim"), " ", Span(reply.verdict or reply.text, "strong")])
    if rules := list(dict.fromkeys((*reply.deciding[:_RULES_OF_AN_OFFER], *reply.table_rules))):
        yield _titles("ask.by-rule", rules, lang)


def _reading(reply: Reply) -> Iterator[Block]:
    lang = reply.language
    parts = (("ask.understood", reply.understood), ("ask.assumed", reply.assumptions))
    lines = [_labelled(key, message("ask.separator", lang).join(items), lang) for key, items in parts if items]
    if lines:
        yield Group(lines)


def _alternative(other: Alternative, lang: Lang) -> Block:
    number = label(entry(other.table_rule, lang), lang)
    switch = f"--table {other.table_rule.removeprefix('table-')}={other.value}"
    return Group(
        [
            Paragraph(message("ask.other-way", lang, number=number), "warn"),
            Group([Paragraph(other.text), Paragraph(switch, "code")], indent=2),
        ]
    )


def _titles(key: str, ids: Sequence[str], lang: Lang) -> Block:
    titles = [f"{label(shown, lang)} {shown.title}" for shown in (entry(each, lang) for each in ids)]
    return _labelled(key, message("ask.separator", lang).join(titles), lang, "dim")


def _labelled(key: str, text: str, lang: Lang, style: Style = "") -> Block:
    return Paragraph([Span(message(key, lang), "dim"), " ", text], style)
