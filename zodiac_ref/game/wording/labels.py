"""Small pieces of wording that the steps, the reports and the story all use."""

from collections.abc import Iterable

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.game.play.choices import switched
from zodiac_ref.game.play.dealing import role_change
from zodiac_ref.game.play.model import Announced, Game, Move, as_number
from zodiac_ref.game.play.steps import ABILITY_OF, GUN_CALLS, OK, PASS, WITH_TEXT, Aside, Step
from zodiac_ref.game.wording.script import rule_in_force, title
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import Lang, digits, listed, message
from zodiac_ref.rulebook.rules import Rule, entry
from zodiac_ref.rulebook.store import load
from zodiac_ref.ruling.wording import word_finding

# Where a number is a player, not a code or a count.
AIMED = frozenset({*ABILITY_OF, *GUN_CALLS, Step.LOT, *Aside} - {Aside.INQUIRE})


def name(game: Game, seat: int) -> str:
    return game.names[seat - 1]


def names(game: Game, seats: Iterable[int], lang: Lang) -> str:
    return listed([name(game, seat) for seat in seats], lang)


def seated(game: Game, seats: Iterable[int], lang: Lang) -> str:
    """With their seat numbers, for the moderator."""
    return listed([message("notes.seated", lang, name=name(game, seat), seat=seat) for seat in seats], lang)


def when(game: Game, lang: Lang) -> str:
    return message(f"script.phase-{game.phase}", lang, number=game.number)


def cited(text: str, rules: Iterable[str], lang: Lang) -> str:
    entries = (entry(rule, lang) for rule in dict.fromkeys(rules))
    numbers = [digits(each.number, lang) for each in entries if isinstance(each, Rule)]
    return f"{text.removesuffix('.')} ({message('common.comma', lang).join(numbers)})." if numbers else text


def sentence(finding: Finding, game: Game, lang: Lang, past: bool = False) -> str:
    text = word_finding(finding, game.state, dict(enumerate(game.names, 1)), lang, past)
    return cited(text, finding.rules, lang)


def telling(findings: Iterable[Finding]) -> list[Finding]:
    """Without what nobody needs to be told."""
    return [
        found
        for found in findings
        if found.kind not in (Kind.PASSED, Kind.SHOT_SURVIVES, Kind.CHARGE_SPENT)
        and (found.kind, found.value) != (Kind.STAYS, 0)
    ]


def exits(game: Game, seats: tuple[int, ...], lang: Lang, wording: str = "left") -> str:
    count = "several" if len(seats) > 1 else "one" if seats else "nobody"
    return message(f"script.{wording}-{count}", lang, names=names(game, seats, lang))


def past_exits(game: Game, seats: tuple[int, ...], lang: Lang) -> str:
    return message("notes.story-left" if seats else "notes.story-left-nobody", lang, names=names(game, seats, lang))


def label(game: Game, event: Step | Aside, value: str, lang: Lang) -> str:
    """An answer in words."""
    seat = as_number(value)
    if seat in game.seats and seat and event in AIMED:
        return name(game, seat)
    if event is Step.ROLE:
        return dealt_name(Role(value), lang)
    if event is Step.TABLE and value != OK:
        rule, now = switched(value)
        return rule_in_force(rule, game.variant._replace(table={**game.table, rule: now}), lang)
    if event is Aside.CAST:
        goes, comes = (dealt_name(role, lang) for role in role_change(value))
        return message("notes.recast", lang, goes=goes, comes=comes)
    if event in (Step.HANDSHAKE, Aside.SWAP):
        return names(game, map(int, value.split("+")), lang)
    if value == PASS and event in (Step.MAFIA, *GUN_CALLS):
        return message("notes.air-shot" if event is Step.MAFIA else "notes.no-shot", lang)
    key = f"choice-{value}"
    return message(f"notes.{key}", lang) if key in load("messages/notes") else digits(value, lang)


def describe(move: Move, lang: Lang) -> str:
    """One line, such as "Doctor: Sara"."""
    game, (event, value, seat, drawn, text) = move.before, move.answer
    if event in WITH_TEXT:
        return message(f"people.{event}", lang, name=name(game, int(value)), text=text)
    if event is Step.LOT and game.is_lot_settled:
        return message("notes.no-lot", lang, name=names(game, game.still_in(game.tied), lang))
    what = title(event, lang)
    if seat:
        what = message("notes.step-for", lang, title=what, name=name(game, seat))
    if value == OK:
        return what
    answer = label(game, event, drawn[0] if event is Step.LOT and drawn else value, lang)
    return message("notes.pair", lang, key=what, value=answer)


def outcome(game: Game, told: Announced, lang: Lang) -> str:
    """All that was announced, tersely, to set one outcome beside another."""
    parts = []
    for key, value in told._asdict().items():
        if not value:
            continue
        if key in ("sign", "blast", "side", "end"):
            shown = message(f"notes.value-{value}", lang)
        elif key == "code":
            shown = digits(value, lang)
        elif key == "sides_out":
            shown = listed([digits(count, lang) for count in value], lang)
        else:
            shown = names(game, [value] if isinstance(value, int) else value, lang)
        parts.append(message("notes.pair", lang, key=message(f"notes.told-{key}", lang), value=shown))
    return message("notes.semicolon", lang).join(parts) or message("notes.nothing", lang)
