"""The questions that are asked in the middle of a game, as one conversation."""

from typing import TYPE_CHECKING

from zodiac_ref.game.commands.questions import context_of
from zodiac_ref.game.play.model import Game, as_number
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang

if TYPE_CHECKING:
    from zodiac_ref.asking import Conversation, Reply


class SideQuestions:
    """A line follows up the last only while the game has not moved on, nor the secrets been hidden or brought back."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._conversation: Conversation | None = None
        self._setting: tuple[Game, Lang, bool] | None = None
        self._last: Reply | None = None

    def ask(self, text: str, lang: Lang, with_secrets: bool) -> "Reply":
        """A number alone picks that one of the readings that were just offered."""
        from zodiac_ref.asking import Conversation

        game = self._journal.game
        if self._conversation is None or self._setting != (game, lang, with_secrets):
            context = context_of(game, self._journal.moves) if with_secrets else None
            self._conversation, self._last = Conversation(lang, game.table, context), None
            self._setting = (game, lang, with_secrets)
        number = self._reading_numbered(text)
        self._last = self._conversation.pick(number) if number else self._conversation.ask(text)
        return self._last

    @property
    def is_open(self) -> bool:
        """Whether the last reply is about the game as it stands."""
        return self._setting is not None and self._setting[0] == self._journal.game and self._setting[2]

    def picks(self, text: str) -> bool:
        return self.is_open and self._reading_numbered(text) is not None

    def _reading_numbered(self, text: str) -> int | None:
        number = as_number(fold(text).strip("?؟ "))
        return number if number and self._last and number <= len(self._last.readings) else None
