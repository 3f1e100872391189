"""The dialogue of `amend`: which answer, its new value, any gap it opens, and what would change."""

from collections.abc import Iterator, Sequence

from zodiac_ref.game.play.model import Announced, Answer, Game, Move, Refused, as_number
from zodiac_ref.game.play.moves import play
from zodiac_ref.game.play.rework import Draft, Place, deals_anew, place, rework
from zodiac_ref.game.play.steps import NO, PASS, YES, Aside
from zodiac_ref.game.wording.labels import describe, outcome, when
from zodiac_ref.game.wording.prompt import Option, Prompt, prompt_for
from zodiac_ref.game.wording.script import title
from zodiac_ref.language.normalise import fold_name
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import LANGS, Lang, message


class Amendment:
    """Nothing is changed until the caller takes `keep` and `moves`."""

    def __init__(self, moves: Sequence[Move], which: str) -> None:
        """`which` is a number from the log, or a step's name for its latest answer."""
        self.keep = _index(moves, which)
        self._old = moves[self.keep :]
        self._answer: Answer | None = None
        self._given: dict[Place, Answer] = {}
        self._draft: Draft | None = None

    @property
    def asking(self) -> Game | None:
        """The step that awaits an answer, or None when only the confirmation does."""
        return self._draft.gap if self._draft else self._old[0].before

    @property
    def aside(self) -> Aside | None:
        event = self._old[0].answer.event
        return event if isinstance(event, Aside) and not self._draft else None

    @property
    def moves(self) -> list[Move]:
        return self._draft.moves if self._draft else [*self._old]

    def aimed_at(self, seat: int) -> Answer:
        """The aside that is being amended, for another player."""
        return self._old[0].answer._replace(value=str(seat))

    def give(self, answer: Answer | None) -> None:
        """Raises IllegalMove or Refused."""
        if self._draft and self._draft.gap and answer:
            play(self._draft.gap, answer)
            self._given[place(self._draft.gap)] = answer
            answer = self._answer
        self._draft = rework(self._old, answer, self._given)
        self._answer = answer

    def prompt(self, current: Prompt, lang: Lang) -> Prompt:
        shown = current._replace(step="amend", seat=None, title=message("moderate.amend-title", lang), say=[])
        shown = shown._replace(winner=None, hint=message("moderate.amend-hint", lang), withheld=[], shows_secrets=True)
        if self._draft and not self._draft.gap:
            keys = {"0": NO, "1": YES}
            options = [Option(key, message(f"notes.choice-{word}", lang), word) for key, word in keys.items()]
            return shown._replace(private=self._changes(self._draft, lang), choices=(NO, YES), options=options)
        game = self.asking or self._old[0].before
        if self.aside:
            is_aimed = as_number(self._old[0].answer.value) is not None
            seats = tuple(map(str, sorted(game.state.alive))) if is_aimed else ()
            key = "moderate.amend-aside" if is_aimed else "moderate.amend-take-back"
            question = message(key, lang, what=_dated(self._old[0], lang))
            return shown._replace(private=[question], choices=(*seats, PASS), options=[])
        asked = prompt_for(game, (), lang)
        if self._draft:
            question = message("moderate.amend-gap", lang, when=when(game, lang), title=asked.title)
        else:
            question = message("moderate.amend-which", lang, what=_dated(self._old[0], lang))
        return shown._replace(private=[question, *asked.private], choices=asked.choices, options=asked.options)

    def _changes(self, draft: Draft, lang: Lang) -> list[str]:
        def line(key: str, move: Move, **values: object) -> str:
            return message(f"moderate.amend-{key}", lang, what=_dated(move, lang), **values)

        first = self._old[0]
        lines = [line("from", first), *([line("to", draft.moves[0])] if self._answer else [])]
        if self._answer and deals_anew(self._answer):
            return [*lines, message("moderate.amend-redeal", lang, count=len(self._old) - 1)]
        lines += _changed_roles(self._old[-1].after, draft.moves[-1].after if draft.moves else first.before, lang)
        for was, now in draft.changed:
            before, after = (outcome(move.before, move.announced, lang) for move in (was, now))
            lines.append(line("changed", now, was=before, now=after))
        lines += [line("dropped", move) for move in draft.dropped if _matters(move)]
        for move in filter(_matters, draft.added):
            lines.append(line("added", move, now=outcome(move.before, move.announced, lang)))
        return [*lines, message("moderate.amend-confirm", lang)]


def _changed_roles(before: Game, after: Game, lang: Lang) -> Iterator[str]:
    held = dict(zip(before.names, before.dealt, strict=True))
    for name, now in zip(after.names, after.dealt, strict=True):
        if (was := held.get(name)) and now and was is not now:
            yield message("moderate.amend-role", lang, name=name, was=dealt_name(was, lang), now=dealt_name(now, lang))


def _matters(move: Move) -> bool:
    return not move.answer.is_routine or move.announced != Announced()


def _dated(move: Move, lang: Lang) -> str:
    return when(move.before, lang) + message("common.comma", lang) + describe(move, lang)


def _index(moves: Sequence[Move], which: str) -> int:
    wanted = fold_name(which)
    if (number := as_number(wanted)) and number <= len(moves):
        return number - 1
    for index in reversed(range(len(moves))):
        event = moves[index].answer.event
        if wanted in (event, *(fold_name(title(event, lang)) for lang in LANGS)):
            return index
    raise Refused("moderate.amend-how")
