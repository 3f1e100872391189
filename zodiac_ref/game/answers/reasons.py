"""What happened on a night, and why a player left or stayed."""

from collections.abc import Iterator
from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, Ability
from zodiac_ref.engine.findings import EXITS, Finding, Kind
from zodiac_ref.game.answers.phrases import choices_made, night_label, said, secret, sentences
from zodiac_ref.game.answers.record import SHOTS, Night, NotPlayed, Record
from zodiac_ref.game.play.model import Game, Move
from zodiac_ref.game.play.moves import note
from zodiac_ref.game.play.steps import Step
from zodiac_ref.game.wording.labels import name, names, past_exits, telling, when
from zodiac_ref.game.wording.reports import differences
from zodiac_ref.language.context import GameAnswer, GameQuestion
from zodiac_ref.rulebook.messages import Lang, listed

# These concern a player without bearing on whether he leaves.
_BESIDE_THE_POINT = frozenset(
    {
        Kind.INQUIRY,
        Kind.GUN_GIVEN,
        Kind.GUN_LOST,
        Kind.BOMB_LOST,
        Kind.LAST_WORDS,
        Kind.SIDE_ANNOUNCED,
        Kind.ACTS_THOUGH_LEAVING,
        Kind.BLOCKED_CHARGE_KEPT,
        Kind.BLOCKED_CHARGE_SPENT,
        Kind.BLOCKED,
        Kind.SAVE_IDLE,
    }
)
_BEARING = (*SHOTS, Ability.BOMB, Ability.SAVE, Ability.BLOCK)
# The abilities whose own use can remove the user.
_RISKY = (Ability.ZODIAC_SHOT, Ability.PROFESSIONAL_SHOT, Ability.PICK)


class _Event(NamedTuple):
    lines: list[str]
    findings: list[Finding]


def night(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    meant = _night_meant(record, question.night)
    findings = [found for found in telling(meant.findings) if found.kind is not Kind.BLOCKED]
    out = names(meant.game, meant.out, lang)
    so_far = said("leaving" if out else "nobody-leaving", lang, names=out)
    exits = past_exits(meant.game, meant.out, lang) if meant.is_over else so_far
    lines = [night_label(meant, lang), exits, *choices_made(meant, tuple(Ability), findings, lang)]
    fact = {} if meant.uncalled else {"seats": [*meant.out]}
    if meant.dawn and meant.dawn.difference:
        return secret([*lines, *differences([meant.dawn], lang)], fact)
    return secret([*lines, *sentences(findings, meant.game, lang, meant.is_over)], fact, _exits_first(findings))


def why(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    game, left = record.game, record.exit_of(seat)
    who = name(game, seat)
    if question.night is not None:
        record.night(question.night)
    if left and (question.night is None or left.before.state.night <= question.night):
        heading = said("has-left", lang, name=who, when=when(left.before, lang))
        events = _round(record, left.before.state.night, seat, lang, ending=left)
    elif record.tonight and seat in record.tonight.out and question.night in (None, record.tonight.number):
        heading = said("leaving", lang, names=who)
        events = _round(record, record.tonight.number, seat, lang)
    else:
        numbers = [question.night] if question.night else range(game.state.night, -1, -1)
        events = next(filter(None, (_round(record, number, seat, lang) for number in numbers)), [])
        heading = said("stayed" if question.night else "is-in", lang, name=who, number=question.night)
    lines = [line for event in events for line in event.lines] or [said("no-danger", lang, name=who)]
    findings = _exits_first([found for event in reversed(events) for found in event.findings])
    return secret([heading, *lines], {}, sorted(findings, key=lambda found: not _concerns(found, seat)))


def _night_meant(record: Record, number: int | None) -> Night:
    if number is not None:
        return record.night(number)
    begun = [night for night in record.nights if night.is_over or night.game.tonight]
    if not begun:
        raise NotPlayed(None)
    return begun[-1]


def _round(record: Record, number: int, seat: int, lang: Lang, ending: Move | None = None) -> list[_Event]:
    """What bore on him in that night and the day after it; with `ending`, only in the one in which he left."""
    by_night = [*_by_night(record.night(number), seat, lang)] if number else []
    if ending and ending.difference:
        return [_Event(differences([ending], lang), [])]
    if ending and ending.answer.event is Step.DAWN:
        return [event._replace(lines=event.lines[1:]) for event in by_night]  # The heading has said when.
    moves = record.day_after(number)
    by_day = [event for move in moves if (event := _by_day(move, seat, lang)).findings]
    if by_day and not ending:
        by_day.insert(0, _Event([said("at", lang, when=when(moves[0].before, lang))], []))
    return by_day if ending else [*by_night, *by_day]


def _by_night(night: Night, seat: int, lang: Lang) -> Iterator[_Event]:
    """His own risky choice is told if it removed him, or if nothing was aimed at him."""
    aimed = [ability for ability in Ability if night.target(ability) == seat and ability in _BEARING]
    is_threatened = any(ability in (*SHOTS, Ability.BOMB) for ability in aimed)
    own = [ability for ability in _RISKY if night.target(ability) and OWNER[ability] is night.game.state.role(seat)]
    if is_threatened:
        own = [each for each in own if any(one.kind in EXITS and one.seat == seat for one in night.results(each))]
    results = [found for ability in (*aimed, *own) for found in night.results(ability)]
    findings = [
        found
        for found in telling(night.findings)
        if found.kind not in _BESIDE_THE_POINT and (_concerns(found, seat) or found in results)
    ]
    is_shot = any(found.kind is Kind.SHOT and found.seat == seat for found in findings)
    if is_threatened or own or seat in night.out:
        chosen = choices_made(night, [*aimed, *own, *[Ability.SAVE] * is_shot], findings, lang)
        yield _Event(
            [night_label(night, lang), *chosen, *sentences(findings, night.game, lang, night.is_over)], findings
        )


def _by_day(move: Move, seat: int, lang: Lang) -> _Event:
    game = note(move.before, move.answer)
    is_tried = move.answer.event in (Step.EXIT_VOTE, Step.LOT) and seat in game.defendants
    findings = [
        found
        for found in (move.findings if is_tried else telling(move.findings))
        if found.kind not in _BESIDE_THE_POINT and (is_tried or _concerns(found, seat))
    ]
    if any(found.kind is Kind.STAYS for found in findings) and not is_tried:
        findings += [found for found in move.findings if found.kind is Kind.VOTES_NEEDED]
    tally = [_tally(game, lang)] if is_tried and move.answer.event is Step.EXIT_VOTE else []
    return _Event([*tally, *sentences(findings, game, lang)], findings)


def _tally(game: Game, lang: Lang) -> str:
    counts = [said("noted", lang, name=name(game, seat), note=votes) for seat, votes in game.tally]
    return said("exit-tally", lang, players=listed(counts, lang))


def _concerns(found: Finding, seat: int) -> bool:
    return seat in (found.seat, found.by)


def _exits_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda found: found.kind not in EXITS)
