"""A game at one moment, and the moves that lead from one moment to the next. All of it is immutable."""

from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.findings import Finding
from zodiac_ref.engine.state import Action, State, new_state
from zodiac_ref.engine.table import Table
from zodiac_ref.engine.variant import Cast, Variant
from zodiac_ref.game.play.steps import OK, Aside, Call, Phase, Step

CHAOS = "chaos"
DEFUSED = "defused"
EXPLODED = "exploded"

_LONGEST_NUMBER = 9


def as_number(value: str) -> int | None:
    return int(value) if value.isascii() and value.isdigit() and len(value) <= _LONGEST_NUMBER else None


def as_pair(value: str) -> tuple[int, int] | None:
    """Two seats, as `3+7`."""
    first, _, second = map(as_number, value.partition("+"))
    return (first, second) if first and second else None


class Answer(NamedTuple):
    event: Step | Aside
    value: str  # one of the step's choices; for an aside, the seat it is aimed at
    seat: int | None = None  # whom the step was about
    drawn: tuple[str, ...] = ()  # what chance gave: the roles in seat order, or the lot's seat
    text: str = ""  # a new name, or a note

    @property
    def is_routine(self) -> bool:
        """Moving on, or no votes: not worth repeating to the moderator."""
        return self.value in (OK, "0")


class Announced(NamedTuple):
    """What the players learn from an answer, aloud or by a sign. Only this steers the game on."""

    out: tuple[int, ...] = ()
    bomb: int | None = None  # on whom one stands in the morning
    gun: int | None = None  # who holds one in the morning
    sign: str | None = None  # the Detective's
    tapped: tuple[int, ...] = ()
    blast: str | None = None  # DEFUSED or EXPLODED
    code: int | None = None  # of a bomb that the Bodyguard defused
    defendants: tuple[int, ...] = ()
    tied: tuple[int, ...] = ()
    side: str | None = None  # of the player voted out, or shot with a gun
    last_words: int | None = None  # who gets a last speech
    sides_out: tuple[int, ...] = ()  # a status inquiry: Town, Mafia, Zodiac
    end: str | None = None  # CHAOS, or the side that has won


class News(NamedTuple):
    """The latest answer, whose outcome the next step announces."""

    during: Step
    answer: Answer
    announced: Announced
    bombed: int | None  # on whom a bomb stood before it


class Game(NamedTuple):
    """No history is kept here, so the time that an answer takes does not grow with the game."""

    names: tuple[str, ...]
    dealt: tuple[Role | None, ...]
    variant: Variant
    state: State  # its roles mean nothing until `is_dealt`
    agenda: tuple[Call, ...]  # the current step, then what may still come in this phase
    warnings: tuple[int, ...]  # by seat
    last_roles: tuple[Role | None, ...]  # by seat, from the table's game before this one
    player_notes: tuple[tuple[int, str], ...] = ()  # the moderator's own, each with its seat
    withdrawn: tuple[int, ...] = ()
    phase: Phase = Phase.SETUP
    day: int = 0
    inquiries: int = 0  # status inquiries made
    end: str | None = None
    news: News | None = None
    told: Announced = Announced()  # by the latest answer that was no aside
    tonight: tuple[Action, ...] = ()
    expelled: tuple[int, ...] = ()  # tonight, those who withdraw included
    stepping_in: bool = False
    poll: State | None = None  # as voting started
    tally: tuple[tuple[int, int], ...] = ()
    defendants: tuple[int, ...] = ()
    tied: tuple[int, ...] = ()

    @property
    def call(self) -> Call:
        return self.agenda[0]

    @property
    def number(self) -> int:
        """Of the night at night; otherwise of the latest day, which is 0 during set-up."""
        return self.state.night if self.phase is Phase.NIGHT else self.day

    @property
    def is_dealt(self) -> bool:
        return None not in self.dealt

    @property
    def seats(self) -> range:
        return range(1, len(self.names) + 1)

    @property
    def winner(self) -> str | None:
        return None if self.end == CHAOS else self.end

    @property
    def cast(self) -> Cast:
        return self.variant.cast

    @property
    def table(self) -> Table:
        return self.variant.table

    @property
    def in_defence(self) -> tuple[int, ...]:
        """From the first vote's result until the exit vote's."""
        is_open = any(step is Step.EXIT_VOTE for step, _ in self.agenda)
        return tuple(self.still_in(self.defendants)) if is_open else ()

    @property
    def is_lot_settled(self) -> bool:
        """All but one of those who tied have gone, so he leaves with no lot (13.8)."""
        return self.call.step is Step.LOT and len(self.still_in(self.tied)) == 1

    def dealing(self, dealt: tuple[Role | None, ...]) -> "Game":
        roles = [role for role in dealt if role]
        return self._replace(dealt=dealt, state=new_state(roles if len(roles) == len(dealt) else self.cast))

    def still_in(self, seats: tuple[int, ...]) -> list[int]:
        return [seat for seat in seats if seat in self.state.alive]


class Difference(NamedTuple):
    """What this version makes of an answer that was ruled otherwise when it was played."""

    refusal: Finding | None
    announced: Announced


class Move(NamedTuple):
    before: Game
    answer: Answer
    announced: Announced
    findings: tuple[Finding, ...]
    after: Game
    difference: Difference | None = None


class Refused(Exception):
    """Input that does not fit the moment, with the key of its message. Forbidden moves are IllegalMove."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
