"""The current step, ready to be shown or sent."""

from collections.abc import Sequence
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import RULE_VALUES
from zodiac_ref.game.play import steps
from zodiac_ref.game.play.choices import choices, switch
from zodiac_ref.game.play.model import Game, Move
from zodiac_ref.game.play.order import order
from zodiac_ref.game.play.steps import GUN_CALLS, OK, PASS, VOTES, Aside, Phase, Step
from zodiac_ref.game.wording.aloud import say
from zodiac_ref.game.wording.labels import AIMED, label, name, names, when
from zodiac_ref.game.wording.notes import private_notes, withheld_notes
from zodiac_ref.game.wording.script import rule_in_force, rules_that_matter, title
from zodiac_ref.rulebook.messages import Lang, digits, message

ENTER = ""

_FOR_THE_SCREEN = ("options", "hint", "withheld", "shows_secrets")
_SECRET_STEPS = (Step.ROLE, Step.CARD, Step.INTRO_NIGHT, Step.BODYGUARD_GUESS)
_HINTED = (Step.DEAL, Step.TABLE, Step.MAFIA, Step.BOMBER, Step.GUNNER, Step.DAWN, Step.SPEECH, Step.ENDING, Step.OVER)

# A digit for each word, since a terminal may show typed Persian backwards.
_KEYS: dict[str, str] = {
    **dict.fromkeys((OK, steps.KEEP), ENTER),
    **dict.fromkeys((PASS, steps.NO, steps.DRAW, steps.SKIP), "0"),
    **dict.fromkeys((steps.YES, steps.LIVE, steps.RANDOM), "1"),
    **dict.fromkeys((steps.BLANK, steps.CARDS), "2"),
    steps.FRESH: "3",
    **{role: str(number) for number, role in enumerate(Role, 1)},
}


class Option(NamedTuple):
    key: str  # what to type on the screen
    label: str
    value: str


class Prompt(NamedTuple):
    step: str
    phase: Phase
    number: int
    seat: int | None
    title: str
    say: list[str]
    private: list[str]
    choices: tuple[str, ...]
    alive: list[int]
    winner: str | None
    place: str  # as "Night 2 · 7/15"
    options: list[Option]
    hint: str
    withheld: list[str]  # those of `private` that are secrets while eyes are open: show them only when asked
    shows_secrets: bool  # the rest holds some too, so wipe it before a step that does not

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if key not in _FOR_THE_SCREEN}


def prompt_for(game: Game, moves: Sequence[Move], lang: Lang) -> Prompt:
    step, seat = game.call
    findings = next((move.findings for move in reversed(moves) if move.answer.event not in steps.QUIET_ASIDES), ())
    withheld = withheld_notes(game, findings, lang)
    return Prompt(
        step,
        game.phase,
        game.number,
        seat,
        title(step, lang),
        say(game, lang),
        [*withheld, *_repeated_challenge(game, moves, lang), *private_notes(game, findings, lang)],
        choices(game),
        sorted(game.state.alive),
        game.winner if step is Step.OVER else None,
        _place(game, lang),
        options(game, lang),
        _hint(game, lang),
        withheld,
        game.phase is Phase.NIGHT or step in _SECRET_STEPS,
    )


def options(game: Game, lang: Lang) -> list[Option]:
    step, legal = game.call.step, choices(game)
    if step is Step.TABLE:
        switches = (
            _switch_option(game, rule, key, lang) for key, rule in enumerate(rules_that_matter(game.variant), 1)
        )
        return [*switches, Option(ENTER, label(game, step, OK, lang), OK)]
    # With eyes open, what is offered must not tell who holds a gun, or whether the Bodyguard has a choice.
    if step in GUN_CALLS:
        targets = (Option(str(seat), name(game, seat), str(seat)) for seat in sorted(game.state.alive))
        return [Option(ENTER, label(game, step, PASS, lang), legal[0]), *targets]
    if step is Step.BODYGUARD:
        words = (steps.NO, steps.YES)
        return [Option(_KEYS[word], label(game, step, word, lang), word if word in legal else OK) for word in words]
    if game.is_lot_settled:
        last = legal[-1]
        return [Option(ENTER, label(game, step, OK, lang), steps.DRAW), Option(last, name(game, int(last)), last)]
    return [
        Option(_KEYS.get(value, value), label(game, step, value, lang), value)
        for value in legal
        if step in AIMED or not value.isdigit()
    ]


def what_to_type(game: Game, lang: Lang) -> str:
    """For an answer that is none of the step's."""
    step, legal = game.call.step, choices(game)
    if step in VOTES and legal != (OK,):
        return message("moderate.type-votes", lang, most=int(legal[-1]))
    if step in (Step.BOMB_CODE, Step.BODYGUARD_GUESS, Step.BOMB_GUESS) and legal != (OK,):
        return message("moderate.bad-code", lang)
    if step in AIMED and (legal != (OK,) or step in GUN_CALLS):
        return message("moderate.which-player", lang)
    if step in (Step.BODYGUARD, Step.STATUS_INQUIRY):
        return message("moderate.yes-or-no", lang)
    return message("moderate.type-nothing" if legal == (OK,) else "moderate.not-a-choice", lang)


def _repeated_challenge(game: Game, moves: Sequence[Move], lang: Lang) -> list[str]:
    if game.call.step is not Step.CHALLENGE:
        return []
    turn = next((call for call in game.agenda if call.step is Step.SPEECH), None)
    granted = [
        int(move.answer.value)
        for move in moves
        if move.answer.event is Aside.GRANT and (move.before.day, move.before.call) == (game.day, turn)
    ]
    if len(granted) < 2 or not turn or not turn.seat:
        return []
    earlier = names(game, dict.fromkeys(granted[:-1]), lang)
    return [message("notes.second-challenge", lang, speaker=name(game, turn.seat), names=earlier)]


def _switch_option(game: Game, rule: str, key: int, lang: Lang) -> Option:
    """It shows the value in force, and goes on to the next."""
    values = RULE_VALUES[rule]
    following = values[(values.index(game.table[rule]) + 1) % len(values)]
    return Option(str(key), rule_in_force(rule, game.variant, lang), switch(rule, following))


def _place(game: Game, lang: Lang) -> str:
    course = order(game.phase, game.variant)
    step = Step.SPEECH if game.call.step is Step.CHALLENGE else game.call.step
    if step not in course or step is Step.LAST_WORDS:
        return when(game, lang)
    return message("notes.place", lang, when=when(game, lang), at=course.index(step) + 1, of=len(course))


def _hint(game: Game, lang: Lang) -> str:
    step, legal = game.call.step, choices(game)
    if step in _HINTED and (step not in steps.ABILITY_OF or legal != (OK,)):
        return message(f"notes.hint-{step}", lang)
    if step in AIMED or not legal[0].isdigit():
        return ""
    key = "notes.hint-vote" if step in VOTES else "notes.hint-code"
    return message(key, lang, most=digits(legal[-1], lang))
