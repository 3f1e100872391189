"""The current step, ready to be shown or sent."""

from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.findings import Finding
from zodiac_ref.engine.table import RULE_VALUES
from zodiac_ref.game.play import steps
from zodiac_ref.game.play.choices import choices, switch
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.order import order
from zodiac_ref.game.play.steps import GUN_CALLS, OK, PASS, VOTES, Phase, Step
from zodiac_ref.game.wording.aloud import say
from zodiac_ref.game.wording.labels import AIMED, label, when
from zodiac_ref.game.wording.notes import private_notes
from zodiac_ref.game.wording.script import rule_in_force, rules_that_matter, title
from zodiac_ref.rulebook.messages import Lang, digits, message

ENTER = ""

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

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if key not in ("options", "hint")}


def prompt_for(game: Game, last_findings: tuple[Finding, ...], lang: Lang) -> Prompt:
    step, seat = game.call
    return Prompt(
        step,
        game.phase,
        game.number,
        seat,
        title(step, lang),
        say(game, lang),
        private_notes(game, last_findings, lang),
        choices(game),
        sorted(game.state.alive),
        game.winner if step is Step.OVER else None,
        _place(game, lang),
        options(game, lang),
        _hint(game, lang),
    )


def options(game: Game, lang: Lang) -> list[Option]:
    step, legal = game.call.step, choices(game)
    if step is Step.TABLE:
        switches = (
            _switch_option(game, rule, key, lang) for key, rule in enumerate(rules_that_matter(game.variant), 1)
        )
        return [*switches, Option(ENTER, label(game, step, OK, lang), OK)]
    keys = {**_KEYS, PASS: ENTER} if step in GUN_CALLS else _KEYS
    return [
        Option(keys.get(value, value), label(game, step, value, lang), value)
        for value in legal
        if step in AIMED or not value.isdigit()
    ]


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
    if step in (Step.DEAL, Step.TABLE, Step.SPEECH, Step.ENDING, Step.OVER):
        return message(f"notes.hint-{step}", lang)
    if step in AIMED or not legal[0].isdigit():
        return ""
    key = "notes.hint-vote" if step in VOTES else "notes.hint-code"
    return message(key, lang, most=digits(legal[-1], lang))
