"""The quiz, answered by taps."""

from collections.abc import Iterator, Sequence
from random import randrange

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.display.quiz import question_parts, reasons_view
from zodiac_ref.engine.cast import SIDE_OF, Role
from zodiac_ref.learn.quiz import Question, questions
from zodiac_ref.learn.situations import Level
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.reply import rule_links
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.widgets import button, group, markup, row
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import Lang, message

_COUNT = 10
_SEEDS = 100_000


class Round:
    def __init__(self, coming: Iterator[Question], lang: Lang) -> None:
        self.lang = lang
        self.question = next(coming, None)
        self.chosen: int | None = None
        self.answered = 0
        self.missed: list[Question] = []
        self._coming = coming

    def choose(self, option: int) -> None:
        if self.question and self.chosen is None:
            self.chosen = option
            self.answered += 1
            self.missed += [self.question] * (option != self.question.right)

    def go_on(self) -> None:
        self.question, self.chosen = next(self._coming, None), None


class QuizTab:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._round: Round | None = None

    def screen(self, path: Sequence[str], tap: Tap) -> Screen:
        lang, current = self._device.lang, self._round
        if tap.verb in ("level", "role"):
            level = Level(int(tap.argument)) if tap.verb == "level" and tap.argument else None
            role = Role(tap.argument) if tap.verb == "role" else None
            current = Round(questions(randrange(_SEEDS), _COUNT, level, role, self._device.in_force, lang), lang)
        elif tap.verb == "leave" or (current and current.lang != lang):
            current = None
        elif current and tap.verb == "choose":
            current.choose(int(tap.argument))
        elif current and tap.verb == "next":
            current.go_on()
        elif current and tap.verb == "stop":
            current.question = None
        if current and not (current.question or current.answered):
            current = None
        self._round = current
        if current is None:
            return self._start()
        return self._question(current, current.question) if current.question else self._score(current)

    def _start(self) -> Screen:
        say, lang = self._device.say, self._device.lang
        levels = (button(f"level {level.value}", say(f"level-{level.value}")) for level in Level)
        cast = self._device.in_force.roles
        roles = (button(f"role {role}", dealt_name(role, lang), class_=SIDE_OF[role]) for role in cast)
        body = [
            tag("p", say("about-quiz", count=_COUNT)),
            tag("h2", say("one-level")),
            group("stack", levels),
            tag("h2", say("one-role")),
            group("tiles", roles),
        ]
        return Screen(say("tab-quiz"), body, [row(button("level", say("start-quiz"), class_="primary"))])

    def _question(self, current: Round, question: Question) -> Screen:
        say, lang, chosen = self._device.say, current.lang, current.chosen
        scene, asked, options = question_parts(question, lang)
        number = current.answered + (chosen is None)
        body = [tag("div", markup(lang).blocks(scene), class_="panel"), tag("p", asked, class_="large")]
        screen = Screen(
            message("quiz.number", lang, number=number, count=_COUNT),
            body,
            key=str(number),
            corner=[button("stop", say("stop-quiz"))],
            marks={"data_guarded": "true"},
        )
        if chosen is None:
            answers = (button(f"choose {index}", option) for index, option in enumerate(options))
            return screen._replace(answers=[group("stack list", answers)])
        is_right = chosen == question.right
        verdict = tag(
            "div",
            tag("p", message("quiz.right", lang) if is_right else say("not-right", chosen=options[chosen])),
            markup(lang).blocks(reasons_view(question, lang)),
            class_=f"panel {'good' if is_right else 'bad'}",
            tabindex="-1",
            data_focus="true",
        )
        body += [verdict, rule_links(question.lessons, lang)]
        return screen._replace(dock=[row(button("next", say("next"), class_="primary"))])

    def _score(self, current: Round) -> Screen:
        lang, missed = current.lang, current.missed
        score = message("quiz.score", lang, right=current.answered - len(missed), count=current.answered)
        body: list[Html] = [tag("p", score, class_=f"panel large {'warn' if missed else 'good'}")]
        if lessons := [*dict.fromkeys(rule for question in missed for rule in question.lessons)]:
            body += [tag("h2", message("quiz.reread", lang)), rule_links(lessons, lang)]
        dock = [row(button("leave", self._device.say("another-quiz"), class_="primary"))]
        return Screen(self._device.say("tab-quiz"), body, dock, key="score")
