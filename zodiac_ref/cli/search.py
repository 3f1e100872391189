"""`zodiac search`: the rules and FAQ entries nearest to some words."""

from typing import Annotated

import typer

from zodiac_ref.cli.input_lines import read_lines
from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    Rtl,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    table_in_force,
)
from zodiac_ref.cli.reference import entry_json
from zodiac_ref.cli.streams import typed_text, write_json
from zodiac_ref.engine.table import Table
from zodiac_ref.language.normalise import MAX_TEXT_CHARS
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.search.hits import DEFAULT_LIMIT, Hit, search, text_language
from zodiac_ref.userfiles.errors import UserError


def command(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="search.help-text")],
    limit: Annotated[int, typer.Option("--limit", metavar="N", min=1, help="search.help-limit")] = DEFAULT_LIMIT,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> int:
    in_force = table_in_force(table, table_file)
    if text != ["-"]:
        query = typed_text(text)
        if len(query) > MAX_TEXT_CHARS:
            raise UserError("search.too-long", limit=MAX_TEXT_CHARS)
        shown_in = choose_language(lang, text_language(query))
        hits = search(query, shown_in, limit)
        _report(hits, shown_in, in_force, as_json, rtl)
        return 0 if hits else 1
    for line in read_lines():
        shown_in = choose_language(lang, text_language(line.text))
        _report(search(line.text, shown_in, limit), shown_in, in_force, as_json, rtl, line.refusal(shown_in))
        if not as_json:
            print(flush=True)
    return 0


def _report(hits: list[Hit], lang: Lang, table: Table, as_json: bool, rtl: Rtl | None, refusal: str = "") -> None:
    if as_json:
        error = {"error": refusal} if refusal else {}
        write_json({"hits": [_hit_json(hit) for hit in hits], "language": lang, **error})
    elif refusal:
        open_screen(lang, rtl).say(refusal, "bad")
    else:
        from zodiac_ref.display.search import hit_blocks

        open_screen(lang, rtl).show(*hit_blocks(hits, lang, table))


def _hit_json(hit: Hit) -> dict[str, object]:
    matches = {"title": hit.title_spans, "text": hit.text_spans}
    return {**entry_json(hit.entry), "score": round(hit.score, 3), "matches": matches}
