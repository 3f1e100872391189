"""The one way into a running game, for the screen, `--json` and the phone: typed lines in, data out."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import TYPE_CHECKING, NamedTuple

from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.game.commands.amend_dialogue import Amendment
from zodiac_ref.game.commands.asides import aside_in
from zodiac_ref.game.commands.names import seat_in
from zodiac_ref.game.commands.night_offer import NAMED_ONLY, Offer, offer_of, told_answers
from zodiac_ref.game.commands.parsing import command_in, count_in, on_other_layout, tally_in, word_in
from zodiac_ref.game.commands.report_commands import report_for
from zodiac_ref.game.commands.side_questions import SideQuestions
from zodiac_ref.game.commands.step_answers import answer_in, is_plain_answer, takes_numbers
from zodiac_ref.game.play.model import Answer, Game, Move, Refused
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.play.steps import NO, OK, PASS, VOTES, YES, Aside, Phase
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.game.wording import reports
from zodiac_ref.game.wording.labels import describe, sentence
from zodiac_ref.game.wording.prompt import Prompt, prompt_for, what_to_type
from zodiac_ref.game.wording.reports import Part
from zodiac_ref.game.wording.story import story, story_text
from zodiac_ref.language.normalise import MAX_TEXT_CHARS, fold, fold_name
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.userfiles.errors import UserError, excerpt

if TYPE_CHECKING:
    from zodiac_ref.asking.reply import Reply

NEXT_GAME = "next-game"

_ASIDES = {aside.value: aside for aside in Aside}
_WITH_ARGUMENT = (*_ASIDES, "undo", "amend", "ask", "save", "timer", "log")
_FOR_THE_SCREEN = ("hide", "quit", "pause", "timer", NEXT_GAME)
_ALSO_NIGHT_WORDS = (None, Aside.FIRE, Aside.INQUIRE)  # «شلیک مافیا ۳», "inquiry 4"
_MOST_UNDONE_SHOWN = 5
_SHORTEST_QUESTION = 3  # words, for a text with no question mark


class Response(NamedTuple):
    error: str | None = None
    done: Sequence[str] = ()  # what was taken down, or taken back
    report: Sequence[Part] = ()
    reply: "Reply | None" = None
    command: str | None = None  # one that is left to the screen
    argument: str = ""

    @property
    def is_secret(self) -> bool:
        return bool(self.report and self.command != "help") or bool(self.reply and self.reply.private)


class Controller:
    def __init__(self, journal: Journal, lang: Lang, shortcuts: bool, chance: Random | None = None) -> None:
        """`shortcuts` are for people: Enter, a digit for a word, a whole tally or night, an unmarked question."""
        self.journal = journal
        self.lang = lang
        self._shortcuts = shortcuts
        self._chance = chance or SystemRandom()
        self._amendment: Amendment | None = None
        self._offer: Offer | None = None
        self._questions = SideQuestions(journal)
        self._just_replied = False
        self._last_line: Sequence[Move] = ()  # several moves, if it was a tally or a night

    def prompt(self) -> Prompt:
        current, dialogue = prompt_for(self.journal.game, self.journal.moves, self.lang), self._amendment or self._offer
        return dialogue.prompt(current, self.lang) if dialogue else current

    def notices(self) -> list[str]:
        """What to tell the moderator as the game opens."""
        torn = [message("journal.torn", self.lang)] * self.journal.torn
        return torn + reports.differences(self.journal.moves, self.lang)

    def story(self) -> list[Part]:
        game = self.journal.game
        if game.phase is not Phase.OVER:
            raise Refused("moderate.story-later")
        return story(game, self.journal.moves, self.lang)

    def take(self, text: str) -> Response:
        """A line that is refused, or that cannot be saved, changes nothing."""
        if len(text) > MAX_TEXT_CHARS:
            return Response(message("ask.line-too-long", self.lang, limit=MAX_TEXT_CHARS))
        just_replied, self._just_replied = self._just_replied, False
        try:
            response = self._take(text.strip(), just_replied)
            self._just_replied = response.reply is not None
            return response
        except IllegalMove as illegal:
            return Response(sentence(illegal.finding, self._asked or self.journal.game, self.lang))
        except (Refused, UserError) as refused:
            if refused.key == "moderate.not-a-choice":
                return Response(what_to_type(self._asked or self.journal.game, self.lang))
            return Response(message(refused.key, self.lang, **refused.values))

    def ask(self, text: str, with_secrets: bool = True) -> Response:
        """It may follow up the last question, or pick an offered reading by its number. The game is not changed."""
        reply = self._questions.ask(text, self.lang, with_secrets)
        done = [message("moderate.not-recorded", self.lang)] * (with_secrets and reply.status in ("ruled", "illegal"))
        return Response(reply.text if reply.status == "unclear" else None, done, reply=reply)

    @property
    def _asked(self) -> Game | None:
        """The moment that an amendment is asking about."""
        return self._amendment.asking if self._amendment else None

    def _take(self, text: str, just_replied: bool) -> Response:
        command, rest = command_in(text, self._takes_synonyms(text))
        if just_replied and self._shortcuts:
            if (command, rest) == ("why", ""):
                return self.ask(text)
            if self._questions.picks(text) and not takes_numbers(self.prompt()):
                return self.ask(text)
        if not (command and not rest) and command != Aside.NOTE and _is_question(text):
            return self.ask(rest if command == "ask" else text.lstrip("?؟ "))
        if command in _ALSO_NIGHT_WORDS and (response := self._night_line(text)):
            return response
        if command and (not rest or (command in _WITH_ARGUMENT and not self._is_a_name(text))):
            return self._obey(command, rest)
        try:
            if self._amendment:
                return self._amend_further(self._amendment, text)
            return self._settle_offer(self._offer, text) if self._offer else self._answer(text)
        except Refused:
            if meant := on_other_layout(self.journal.game, text):
                raise Refused("moderate.other-layout", meant=excerpt(meant)) from None
            if self._shortcuts and (response := self._sentence(text)):
                return response
            raise

    def _sentence(self, text: str) -> Response | None:
        """A line with no question mark, which may tell of this step's move. None if it makes no sense as one."""
        if sum(any(map(str.isalpha, word)) for word in fold(text).split()) < _SHORTEST_QUESTION:
            return None
        response, game = self.ask(text), self.journal.game
        reply = response.reply
        if reply is None or (response.error and not reply.readings):
            return None
        answers = told_answers(game, reply.moves) if reply.status == "ruled" and not reply.supposed else {}
        if answers and not self._amendment:
            with suppress(IllegalMove, Refused):
                self._offer = offer_of(game, answers, self.lang)
                return response._replace(done=())
        return response

    def _is_a_name(self, text: str) -> bool:
        return fold_name(text) in map(fold_name, self.journal.game.names)

    def _takes_synonyms(self, text: str) -> bool:
        return self._shortcuts and not self._is_a_name(text)

    def _obey(self, command: str, rest: str) -> Response:
        journal, lang = self.journal, self.lang
        if command in _FOR_THE_SCREEN:
            if not self._shortcuts and command != "hide":
                raise Refused("moderate.not-a-choice")
            if command == NEXT_GAME and (journal.game.phase is not Phase.OVER or self._amendment):
                raise Refused("moderate.next-game-later")
            return Response(command=command, argument=rest)
        if command == "undo" and self._amendment:
            self._amendment = None
            return Response(done=[message("moderate.amend-cancelled", lang)])
        if command == "undo" and self._offer:
            return self._settle_offer(self._offer, NO)
        if self._offer and (command in _ASIDES or command == "amend"):
            raise Refused("moderate.offer-first")
        if self._amendment and (command in _ASIDES or command == "amend"):
            raise Refused("moderate.amend-first")
        match command:
            case "undo":
                return self._undo(rest)
            case "amend" if rest:
                return self._amend(rest)
            case "show":
                return Response(report=reports.secrets(journal.game, self.prompt().withheld, lang))
            case "story":
                return Response(report=self.story())
            case "save":
                path = journal.storage.save_story(story_text(self.story()), rest)
                return Response(done=[message("moderate.saved", lang, path=path)])
            case "ask":
                return self.ask(rest)
        if report := report_for(command, rest, journal.game, journal.moves, lang):
            return Response(report=report, command=command if command == "help" else None)
        return self._aside(aside_in(journal.game, _ASIDES[command], rest, lang))

    def _aside(self, answer: Answer) -> Response:
        move = play(self.journal.game, answer)
        self.journal.add([move])
        done = [describe(move, self.lang)]
        if move.after.expelled != move.before.expelled:
            done.append(message("moderate.out-at-dawn", self.lang))
        elif answer.event is Aside.SUBSTITUTE and move.after.is_dealt:
            done.append(message("people.tell-substitute", self.lang))
        return Response(done=done)

    def _answer(self, text: str) -> Response:
        game = self.journal.game
        if self._shortcuts and game.phase is Phase.OVER and fold(text) == "1":
            return Response(command=NEXT_GAME)
        tally = tally_in(game, text, self.lang) if self._shortcuts and game.call.step in VOTES else None
        moves = []
        for value in tally or [self._value(game, text)]:
            moves.append(play(game, answer_to(game, value, self._chance)))
            game = moves[-1].after
        return self._record(moves)

    def _record(self, moves: Sequence[Move]) -> Response:
        self.journal.add(moves)
        self._last_line = moves
        return Response(done=[describe(move, self.lang) for move in moves if not move.answer.is_routine])

    def _night_line(self, text: str) -> Response | None:
        """None if the text is no line of night answers."""
        game = self.journal.game
        if not self._shortcuts or game.phase is not Phase.NIGHT or self._amendment or is_plain_answer(game, text):
            return None
        from zodiac_ref.game.commands.night_line import night_line_in

        if (line := night_line_in(game, text, self.lang)) is None:
            return None
        offer = offer_of(game, line.answers, self.lang)
        if line.names_steps or self._offer:
            self._offer = offer
            return Response()
        return self._record(offer.named)

    def _settle_offer(self, offer: Offer, text: str) -> Response:
        word = word_in(text) or {"": YES, "1": YES, "2": NAMED_ONLY, "0": NO}.get(fold(text), text)
        if word not in (YES, OK, NO, NAMED_ONLY):
            raise Refused("moderate.offer-first")
        if word != NO:
            self._record(offer.named if word == NAMED_ONLY else [*offer.named, *offer.rest])
        self._offer = None
        return Response(done=[message("moderate.not-recorded" if word == NO else "moderate.recorded", self.lang)])

    def _undo(self, count: str) -> Response:
        """A tally or a night that was typed as one line is taken back as one."""
        moves, line, lang = self.journal.moves, self._last_line, self.lang
        whole_line = len(line) if line and moves and moves[-1] is line[-1] else 1
        undone = self.journal.undo(count_in(count) if count else whole_line)
        shown = [move for move in undone if move is None or not move.answer.is_routine] or undone
        taken = [describe(move, lang) if move else message("moderate.the-amendment", lang) for move in shown]
        return Response(done=[message("moderate.undone", lang, what=what) for what in taken[:_MOST_UNDONE_SHOWN]])

    def _value(self, game: Game, text: str) -> str:
        return answer_in(game, text, self.lang, self._shortcuts, self._takes_synonyms(text))

    def _amend(self, rest: str) -> Response:
        which, _, text = rest.partition(" ")
        amendment = Amendment(self.journal.moves, which)
        if text:
            amendment.give(self._amended(amendment, text))
        self._amendment = amendment
        return Response()

    def _amend_further(self, amendment: Amendment, text: str) -> Response:
        if amendment.asking:
            amendment.give(self._amended(amendment, text))
            return Response()
        word = word_in(text) or {"1": YES, "0": NO}.get(fold(text))
        if word not in (YES, NO):
            raise Refused("moderate.yes-or-no")
        if word == YES:
            self.journal.amend(amendment.keep, amendment.moves)
            self._last_line = ()
        self._amendment = None
        return Response(done=[message(f"moderate.amend-{'done' if word == YES else 'cancelled'}", self.lang)])

    def _amended(self, amendment: Amendment, text: str) -> Answer | None:
        game, aside = amendment.asking or self.journal.game, amendment.aside
        if aside is None:
            return answer_to(game, self._value(game, text), self._chance)
        if word_in(text) in (PASS, NO) or fold(text) == "0":
            return None
        return amendment.aimed_at(seat_in(game, text, self.lang))


def _is_question(text: str) -> bool:
    return text.startswith(("?", "؟")) or text.endswith(("?", "؟"))
