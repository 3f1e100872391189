"""Gives a seat to each player whom a text speaks of."""

from collections.abc import Iterator

from zodiac_ref.engine.cast import CAST, SIDE_OF, Role, Side
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.normalise import fold, has_persian
from zodiac_ref.language.trouble import Unclear

ME = "me"  # the key of whoever speaks
UNIQUE_ROLES = {role.value: role for role in CAST if CAST.count(role) == 1}
GENERIC_ROLE = {Side.TOWN: Role.CITIZEN, Side.MAFIA: Role.MAFIA}
SIDE_NAMED = {"citizen": Side.TOWN, "town": Side.TOWN, "mafia": Side.MAFIA}
# A player with no role of his own takes the first of these seats that the text has no other use for.
_SPARE_FIRST = (
    Role.CITIZEN, Role.OCEAN, Role.DETECTIVE, Role.PROFESSIONAL, Role.DOCTOR, Role.GUNNER, Role.BODYGUARD, Role.BOMBER,
    Role.MAGICIAN, Role.AL_CAPONE,
)  # fmt: skip
_SPARE_SEATS = [seat for role in _SPARE_FIRST for seat, dealt in enumerate(CAST, 1) if dealt is role]
_TELLING_KINDS = ("save", "block", "check", "pick", "bomb", "give", "stepin")


def mentions_of(frames: list[Frame]) -> Iterator[Item]:
    return (mention for frame in frames for mention in (*frame.actors, *frame.targets))


def name_key(mention: Item) -> str:
    return ME if mention.value == "me" else mention.name


class Seating:
    def __init__(self, frames: list[Frame], text: str, game: GameContext | None) -> None:
        self.game = game
        self.roles = list(game.state.roles if game else CAST)
        self.names: dict[int, str] = dict(enumerate(game.names, 1)) if game else {}
        self.taken: list[int] = []  # the seats spoken of so far
        self.sideless: set[int] = set()  # named players who are Citizens only by assumption
        self.roster: list[int] | None = None  # who is left, once the text has said so
        self._text = text
        self._frames = frames
        self._by_name: dict[str, int] = {}
        self._declared: dict[str, str] = {}
        for mention in mentions_of(frames):
            if mention.role and (key := name_key(mention)):
                self._declare(key, mention.role, mention)
        if not game:
            self._infer_roles()

    @property
    def has_speaker(self) -> bool:
        return ME in self._declared

    def role(self, seat: int) -> Role:
        return self.roles[seat - 1]

    def side(self, seat: int) -> Side:
        return SIDE_OF[self.roles[seat - 1]]

    def seat_of(self, role: Role) -> int:
        if role not in self.roles:
            raise Unclear("too-many-players")
        return self.take(self.roles.index(role) + 1)

    def named(self, mention: Item) -> int:
        key = name_key(mention)
        if key not in self._by_name:
            self._by_name[key] = self._seat_in_game(key, mention) if self.game else self._seat_for(key, mention)
        return self._by_name[key]

    def newcomer(self, side: Side) -> int:
        """A player of this side of whom nothing has been said yet."""
        listed = self.roster if self.game is None else sorted(self.game.state.alive)
        if listed is not None:
            free = [seat for seat in listed if seat not in self.taken and self.side(seat) is side]
            if free:
                return self.take(min(free, key=lambda seat: self.role(seat) is not GENERIC_ROLE[side]))
        return self.take(self.spare(side))

    def spare(self, side: Side, besides: list[int] | None = None) -> int:
        """A seat that the text has no use for, made a plain one of its side."""
        busy = (*self.taken, *(self.roster or ()), *(besides or ()), *self.reserved())
        free = [seat for seat in _SPARE_SEATS if seat not in busy and self.side(seat) is side]
        if self.game or not free:
            raise Unclear("too-many-players")
        self.roles[free[0] - 1] = GENERIC_ROLE[side]
        return free[0]

    def reserved(self) -> list[int]:
        """The seats of the roles that the text names, or whose abilities it uses."""
        named = [mention.role for mention in mentions_of(self._frames)] + list(self._declared.values())
        implied = [OWNERS[frame.kind][0] for frame in self._frames if frame.kind in _TELLING_KINDS and frame.actors]
        roles = [UNIQUE_ROLES[role] for role in dict.fromkeys(named + implied) if role in UNIQUE_ROLES]
        return [self.roles.index(role) + 1 for role in roles if role in self.roles]

    def take(self, seat: int) -> int:
        if seat not in self.taken:
            self.taken.append(seat)
        return seat

    def _declare(self, key: str, role: str, mention: Item) -> None:
        before = self._declared.get(key, role)
        shared = role in UNIQUE_ROLES and any(role == other and name != key for name, other in self._declared.items())
        if (
            shared
            or _side_of(before) is not _side_of(role)
            or (before != role and {before, role} <= UNIQUE_ROLES.keys())
        ):
            raise Unclear("role-clash", mention)
        self._declared[key] = before if before in UNIQUE_ROLES else role

    def _infer_roles(self) -> None:
        """Whoever saves is the Doctor, and so on for each ability that one role alone has."""
        given_guns = {name_key(target) for frame in self._frames if frame.kind == "give" for target in frame.targets}
        for frame in self._frames:
            if (
                frame.kind not in _TELLING_KINDS
                or frame.negated
                or (
                    not frame.actors
                    and frame.kind in ("give", "bomb", "block", "save")
                    and (frame.is_passive or frame.has("have", "take"))
                )
            ):
                continue
            role = OWNERS[frame.kind][0]
            keys = [name_key(actor) for actor in frame.actors] or [ME] * frame.in_first_person
            for key in keys:
                passes_gun = frame.kind == "give" and key in given_guns
                if key and key not in self._declared and role not in self._declared.values() and not passes_gun:
                    self._declared[key] = role

    def _seat_for(self, key: str, mention: Item) -> int:
        role = self._declared.get(key, "")
        if role == "black":
            raise Unclear("which-side", mention)
        seat = (
            self.seat_of(UNIQUE_ROLES[role]) if role in UNIQUE_ROLES else self.newcomer(SIDE_NAMED.get(role, Side.TOWN))
        )
        if not role:
            self.sideless.add(seat)
        if key != ME:
            self.names[seat] = key if key.startswith("#") else _as_typed(key, self._text[slice(*mention.name_span)])
        return seat

    def _seat_in_game(self, key: str, mention: Item) -> int:
        role = self._declared.get(key, "")
        if key == ME and role in UNIQUE_ROLES:
            return self.seat_of(UNIQUE_ROLES[role])
        seat = int(key[1:]) if key.startswith("#") else 0
        if not 1 <= seat <= len(self.roles):
            raise Unclear("not-in-game" if key != "?" else "which-player", mention)
        if role and (
            self.side(seat) is not _side_of(role) or UNIQUE_ROLES.get(role, self.role(seat)) is not self.role(seat)
        ):
            raise Unclear("role-clash", mention)
        return self.take(seat)


def _as_typed(name: str, word: str) -> str:
    """The name without the ending that was typed onto it. A Finglish «دوستم» comes back in Persian."""
    whole = name if has_persian(name) and not has_persian(word) else word
    return next((word[:end] for end in range(len(word), 0, -1) if fold(word[:end]) == name), whole)


def _side_of(role: str) -> Side | None:
    return SIDE_OF[UNIQUE_ROLES[role]] if role in UNIQUE_ROLES else SIDE_NAMED.get(role)
