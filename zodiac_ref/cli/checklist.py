"""`zodiac checklist`: the moderator's sheet, whole or one call at a time."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    PlayerCountOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    variant_in_force,
)
from zodiac_ref.cli.streams import write_json
from zodiac_ref.display.checklist import grid_view, sheet_view
from zodiac_ref.display.document import Group, Paragraph
from zodiac_ref.display.screen import Screen
from zodiac_ref.game.play.steps import Phase, Step
from zodiac_ref.game.wording.sheet import Grid, Item, Section, Sheet, section, sheet, vote_grid
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles.errors import UserError

_LAST = 999


def command(
    number: Annotated[int | None, typer.Argument(min=1, max=_LAST, hidden=True)] = None,
    step: Annotated[bool, typer.Option("--step", help="checklist.help-step")] = False,
    night: Annotated[
        int | None, typer.Option("--night", metavar="N", min=1, max=_LAST, help="checklist.help-night")
    ] = None,
    day: Annotated[bool, typer.Option("--day", help="checklist.help-day")] = False,
    player_count: PlayerCountOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> int:
    if number and not day:
        raise UserError("checklist.stray-number")
    lang, variant = choose_language(lang), variant_in_force(player_count, table, table_file)
    shown = sheet(lang, variant)
    if night or day:
        asked = [(Phase.NIGHT, night)] * bool(night) + [(Phase.DAY, number)] * day
        sections = [section(phase, lang, variant, which) for phase, which in asked]
        shown = shown._replace(sections=sections, grids=shown.grids if day else [], reminders=())
    elif step and variant.table["table-opening"] == "day":
        setup, nights, days = shown.sections
        shown = shown._replace(sections=[setup, days, nights])

    if as_json and step:
        for part, _, item in _calls(shown):
            write_json({"phase": part.id, **item._asdict()})
    elif as_json:
        write_json(_as_json(shown))
    elif step:
        _walk(shown, vote_grid(lang, variant), open_screen(lang, rtl))
    else:
        open_screen(lang, rtl).show(*sheet_view(shown, lang))
    return 0


def _calls(shown: Sheet) -> Iterator[tuple[Section, int, Item]]:
    return ((part, place, item) for part in shown.sections for place, item in enumerate(part.items, 1))


def _as_json(shown: Sheet) -> dict[str, object]:
    return {
        "title": shown.title,
        "sections": [{**part._asdict(), "items": [item._asdict() for item in part.items]} for part in shown.sections],
        "tables": [grid._asdict() for grid in shown.grids],
        "reminders": [reminder._asdict() for reminder in shown.reminders],
    }


def _walk(shown: Sheet, votes: Grid, screen: Screen) -> None:
    from zodiac_ref.display.game import call_view
    from zodiac_ref.display.keyboard import read_line
    from zodiac_ref.game.commands.parsing import command_in

    lang, calls, index = screen.lang, list(_calls(shown)), 0
    while index < len(calls):
        part, at, item = calls[index]
        place = message("notes.place", lang, when=part.title, at=at, of=len(part.items))
        title = f"{item.title} ({item.when})" if item.when else item.title
        blocks = call_view(place, title, item.say, item.private, lang)
        blocks += grid_view(votes, lang) if item.step == Step.VOTE else []
        screen.show(Group([*blocks, Paragraph(message("checklist.walk-hint", lang), "dim")]))
        line = read_line(screen) if index < len(calls) - 1 else ""
        typed, _ = command_in(line or "")
        if typed == "quit" or (line is None and sys.stdin.isatty()):
            return
        index = max(0, index - 1) if typed == "undo" else index + 1
        screen.blank()
