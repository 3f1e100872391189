"""One line after another, each of which may follow up the last."""

from zodiac_ref.asking.deciding import decide
from zodiac_ref.asking.reply import Reply
from zodiac_ref.asking.rulings import Setting
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.facts import Reading
from zodiac_ref.language.kinds import UNKNOWN
from zodiac_ref.language.names import AMBIGUOUS, Heard, hear, hear_in_game
from zodiac_ref.language.normalise import MAX_TEXT_CHARS, fold
from zodiac_ref.rulebook.messages import Lang, message

# What the whole table sees or may ask, provided that its players are given by name.
_PUBLIC = {"first-votes", "exit-votes", "ballot", "defendants", "tie", "asks-threshold", "asks-count", "asks-gone"}
_PUBLIC |= {f"asks-{topic}" for topic in ("alive", "warnings", "challenges", "all-warnings", "all-challenges", "time")}
_SUPPOSING = ("if", "almost", "can", "will", "query")


class Conversation:
    """`game` and `table` may be changed between lines, as a game goes on."""

    def __init__(
        self,
        lang: Lang | None = None,
        table: Table = DEFAULT_TABLE,
        game: GameContext | None = None,
        fallback_lang: Lang = "en",
    ) -> None:
        self.lang = lang
        self.table = table
        self.game = game
        self._fallback_lang = fallback_lang
        self.forget()

    def forget(self) -> None:
        self._last: Reply | None = None
        self._players: dict[str, str] = {}  # by name

    def ask(self, text: str) -> Reply:
        if self._last and text.strip() in self._last.suggestions:
            return self.pick(self._last.suggestions.index(text.strip()) + 1)
        if len(text) > MAX_TEXT_CHARS:
            lang = self._language(hear(text[:MAX_TEXT_CHARS], {}, None))
            return Reply("unclear", lang, message("unclear.too-long", lang, limit=MAX_TEXT_CHARS))
        reply = self._in_game(text, self.game) if self.game else self._reply(hear(text, self._players, self._before))
        return self._remembered(reply)

    def pick(self, number: int) -> Reply:
        """One of the readings that were just offered, counted from 1. Raises IndexError."""
        if not self._last or number < 1:
            raise IndexError(number)
        reply = self._last.readings[number - 1]
        return self._remembered(reply._replace(reading=reply.reading and reply.reading._replace(probability=1.0)))

    @property
    def _before(self) -> Reading | None:
        return self._last.reading if self._last and self._last.reading and self._last.reading.facts else None

    def _remembered(self, reply: Reply) -> Reply:
        self._last = reply
        for player, name in reply.reading.names.items() if reply.reading and not self.game else ():
            if player != UNKNOWN and not name.startswith("#"):
                kept = {old: each for old, each in self._players.items() if each != player and fold(old) != fold(name)}
                self._players = kept | {name: player}
        return reply

    def _language(self, heard: Heard) -> Lang:
        return self.lang or heard.lang or (self._last.language if self._last else self._fallback_lang)

    def _reply(self, heard: Heard) -> Reply:
        lang = self._language(heard)
        if not heard.tokens:
            return Reply("unclear", lang, message("unclear.empty", lang))
        for token in heard.tokens if self.game else ():
            if token.tag == "name" and token.value == AMBIGUOUS:
                words = heard.text[token.start : token.end]
                return Reply("unclear", lang, message("unclear.which-player", lang, words=words))
        return decide(heard, Setting(lang, self.table, self.game, heard.tokens), self._last)

    def _in_game(self, text: str, game: GameContext) -> Reply:
        """A reply is public only if it was reached without looking at the deal."""
        heard = hear_in_game(text, game, self._before, masked=True)
        reply = self._reply(heard)
        told = reply.reading.facts if reply.reading else ()
        is_public = all(fact.kind in _PUBLIC and heard.names.keys() >= set(fact.players) for fact in told)
        if not (told and is_public and reply.status != "unclear"):
            if heard.names:
                reply = self._reply(hear_in_game(text, game, self._before, masked=False))
            reply = reply._replace(private=reply.private or bool(heard.names or reply.reading))
        if self._last and self._last.private:  # It was read in the light of a secret.
            reply = reply._replace(private=True)
        supposed = any(token.tag in _SUPPOSING for token in heard.tokens)
        readings = tuple(
            each._replace(seats=each.seats or (), private=True, supposed=supposed) for each in reply.readings
        )
        return reply._replace(seats=reply.seats or (), readings=readings, supposed=supposed)
