"""Search hits, with the matched words marked."""

from collections.abc import Sequence

from zodiac_ref.display.citations import rule_block
from zodiac_ref.display.document import Block, Group, Paragraph, Span
from zodiac_ref.display.rulebook import changes_block
from zodiac_ref.engine.table import Table
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.search.hits import Hit, Spans


def hit_blocks(hits: Sequence[Hit], lang: Lang, table: Table) -> list[Block]:
    if not hits:
        hint = Paragraph([message("search.see-contents", lang), " ", Span("zodiac rules", "code")])
        return [Paragraph(message("search.nothing", lang), "warn"), hint]
    return [Group([_hit_block(hit, lang), changes_block(hit.entry, lang, table)]) for hit in hits]


def _hit_block(hit: Hit, lang: Lang) -> Block:
    title, text = _marked(hit.entry.title, hit.title_spans), _marked(hit.entry.text, hit.text_spans)
    return rule_block(hit.entry, lang, title=title, text=text)


def _marked(text: str, matches: Spans) -> list[Span]:
    parts = []
    done = 0
    for start, end in matches:
        parts += [Span(text[done:start]), Span(text[start:end], "match")]
        done = end
    return [part for part in (*parts, Span(text[done:])) if part.text]
