"""The moderator's sheet as plain data, in the order and the words of the guided game."""

from typing import NamedTuple

from zodiac_ref.engine.cast import SIDE_OF, Role, Side
from zodiac_ref.engine.ending import CHAOS_PLAYERS, handshake, standing
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.legality import is_zodiac_night
from zodiac_ref.engine.state import new_state
from zodiac_ref.engine.table import Table
from zodiac_ref.engine.variant import Variant
from zodiac_ref.engine.vote import votes_needed
from zodiac_ref.game.play.next_step import inquiries_allowed
from zodiac_ref.game.play.order import PHASES, order
from zodiac_ref.game.play.steps import Phase, Step
from zodiac_ref.game.wording.script import cautions, fitting, title, words
from zodiac_ref.rulebook.messages import Lang, digits, listed, message
from zodiac_ref.rulebook.rules import Reminder, reminders

_BLANK = "…"
_ON_SCREEN_ONLY = (Step.DEAL, Step.CARD)
# What the guided game would go on to announce, with blanks to fill.
_OUTCOMES = {Step.MORNING: ("night-left-one", "bomb-stands"), Step.BODYGUARD_GUESS: ("wake", "rescued")}
_LAST_THREES = (
    (Role.MAFIA, Role.CITIZEN, Role.CITIZEN),
    (Role.ZODIAC, Role.CITIZEN, Role.CITIZEN),
    (Role.ZODIAC, Role.MAFIA, Role.CITIZEN),
    (Role.ZODIAC, Role.MAFIA, Role.MAFIA),
)


class Item(NamedTuple):
    step: str
    title: str
    when: str  # empty for a step that always comes
    say: list[str]
    private: list[str]


class Section(NamedTuple):
    id: str  # setup, night or day
    title: str
    items: list[Item]


class Grid(NamedTuple):
    id: str  # votes or chaos
    title: str
    header: list[str]
    rows: list[list[str]]
    rules: tuple[str, ...]


class Sheet(NamedTuple):
    title: str
    sections: list[Section]
    grids: list[Grid]
    reminders_title: str
    reminders: tuple[Reminder, ...]


def sheet(lang: Lang, variant: Variant) -> Sheet:
    return Sheet(
        message("checklist.title", lang),
        [section(phase, lang, variant) for phase in PHASES],
        [vote_grid(lang, variant), _chaos_grid(lang, variant)],
        message("checklist.reminders", lang),
        reminders(lang, variant),
    )


def section(phase: Phase, lang: Lang, variant: Variant, number: int | None = None) -> Section:
    """One phase's calls: those of any night or day, or of the one with this number."""
    steps = [step for step in order(phase, variant) if _comes(step, variant.table, number)]
    items = [_item(step, lang, variant, number) for step in steps]
    key = f"checklist.{phase}" if number is None else f"script.phase-{phase}"
    return Section(phase, message(key, lang, number=number), items)


def vote_grid(lang: Lang, variant: Variant) -> Grid:
    counts: dict[int, list[str]] = {}
    for players in range(len(variant.cast), CHAOS_PLAYERS, -1):
        counts.setdefault(votes_needed(players), []).append(digits(players, lang))
    comma = message("common.comma", lang)
    rows = [[comma.join(players), digits(needed, lang)] for needed, players in counts.items()]
    return _grid("votes", lang, rows, ("vote-threshold",))


def _comes(step: Step, table: Table, number: int | None) -> bool:
    if step is Step.ZODIAC:
        return number is None or is_zodiac_night(number, table)
    if step is Step.STATUS_INQUIRY:
        return inquiries_allowed(table) > 0
    return step not in _ON_SCREEN_ONLY


def _item(step: Step, lang: Lang, variant: Variant, number: int | None) -> Item:
    blanks = dict.fromkeys(("name", "names", "code"), _BLANK)
    say = words(step, variant, lang, number=number or _BLANK, **blanks)
    say += [line for key in _OUTCOMES.get(step, ()) for line in fitting(f"script.{key}", variant, lang, **blanks)]
    when = "" if step is Step.ZODIAC and number else "".join(fitting(f"checklist.when-{step}", variant, lang))
    return Item(step, title(step, lang), when, say, cautions(step, variant, lang))


def _chaos_grid(lang: Lang, variant: Variant) -> Grid:
    rows, cited = [], ["chaos-start"]
    mafia = sum(SIDE_OF[role] is Side.MAFIA for role in variant.cast)
    for roles in (roles for roles in _LAST_THREES if roles.count(Role.MAFIA) <= mafia):
        state = new_state(roles)
        sides = [message(f"common.side-{state.side(seat)}", lang) for seat in sorted(state.alive)]
        endings: dict[str, Finding] = {message("checklist.no-handshake", lang): standing(state)}
        if standing(state).kind is Kind.CHAOS:
            pairs = ((1, 2), (1, 3), (2, 3))
            endings = {listed([sides[a - 1], sides[b - 1]], lang): handshake(state, a, b) for a, b in pairs}
        for pair, win in endings.items():
            rows.append([listed(sides, lang), pair, message(f"common.side-{Side(str(win.value))}", lang)])
            cited += win.rules
    return _grid("chaos", lang, rows, tuple(dict.fromkeys(cited)))


def _grid(name: str, lang: Lang, rows: list[list[str]], rules: tuple[str, ...]) -> Grid:
    header = message(f"checklist.{name}-columns", lang).split("|")
    return Grid(name, message(f"checklist.{name}", lang), header, rows, rules)
