"""Finds the seats that a mention stands for: roles, names, "a Citizen", "him", "himself"."""

from collections.abc import Callable, Sequence

from zodiac_ref.engine.cast import Side
from zodiac_ref.language.choices import Choices
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.inflect import PLURAL
from zodiac_ref.language.story.seating import GENERIC_ROLE, SIDE_NAMED, UNIQUE_ROLES, Seating
from zodiac_ref.language.trouble import Unclear

TEAM = 0  # the Mafia as one actor
PRONOUNS = ("him", "suffix", "them")

Fitness = Callable[[int], float]  # how badly a seat fits a slot; 0 is a good fit

_A_CLAUSE_BACK = 0.7
_WAS_THE_ACTOR = 0.7


def is_vague(mention: Item) -> bool:
    """Whether the mention only points at a player, as "him" and "that player" do."""
    if mention.value == "someone" and not mention.role:
        points_back = not {"the", "that", "same"}.isdisjoint(mention.marks) and "another" not in mention.marks
        return points_back or mention.marks == ("target",)
    return mention.value in PRONOUNS and not mention.role


class References:
    def __init__(self, seating: Seating, choices: Choices) -> None:
        self.seating = seating
        self.holder: int | None = None  # of the gun
        self.defendants: list[int] = []
        self._choices = choices
        self._clauses: list[tuple[Sequence[int], Sequence[int]]] = []  # the actors and targets of each
        self._subjects: list[int] = []
        self._known: dict[Item, list[int]] = {}
        self._anonymous: dict[Side, list[int]] = {Side.TOWN: [], Side.MAFIA: []}

    def heard(self, actors: Sequence[int], targets: Sequence[int], passive: bool = False) -> None:
        if actors or targets:
            self._clauses.append((actors, targets))
            self._subjects[:0] = (*targets, *actors) if passive else (*actors, *targets)

    def subjects(self) -> list[int]:
        """Who has been spoken of, the latest first, and in each clause the subject first."""
        return self._subjects

    def last_targets(self) -> Sequence[int]:
        return next((targets for _, targets in reversed(self._clauses) if targets), ())

    def bind(self, mention: Item, seat: int) -> None:
        self._known[mention] = [seat]

    def is_open(self, mention: Item) -> bool:
        """Whether it is a relative pronoun that alone tells who "the player" is."""
        head = mention.head
        return head is not None and head not in self._known and not head.name and head.role not in UNIQUE_ROLES

    def seats(self, mentions: Sequence[Item], fitness: Fitness | None = None, actors: Sequence[int] = ()) -> list[int]:
        """`actors` are those of the same clause, whom "himself" means and "him" does not."""
        found: list[int] = []
        for mention in mentions:
            mention = mention.head or mention
            if mention not in self._known:
                self._known[mention] = self._resolve(mention, fitness, [*actors], found)
            found += self._known[mention]
        return found

    def antecedent(self, where: Item, fitness: Fitness | None = None, besides: Sequence[int] = ()) -> int:
        costs: dict[int, float] = {}
        for back, (actors, targets) in enumerate(reversed(self._clauses[-6:])):
            for seat in (*targets, *actors):
                if seat != TEAM and seat not in besides and seat not in costs:
                    place = back * _A_CLAUSE_BACK + (seat not in targets) * _WAS_THE_ACTOR
                    costs[seat] = place + (fitness(seat) if fitness else 0)
        if not costs:
            raise Unclear("which-player", where)
        return self._choices.cheapest([(cost, seat) for seat, cost in costs.items()])

    def _resolve(self, mention: Item, fitness: Fitness | None, actors: list[int], beside: list[int]) -> list[int]:
        kind = mention.value
        if kind in ("name", "me"):
            return [self.seating.named(mention)]
        if mention.role in UNIQUE_ROLES:
            seat = self.seating.seat_of(UNIQUE_ROLES[mention.role])
            self.holder = self.holder or (seat if kind == "holder" else None)
            return [seat]
        if kind in ("nobody", "moderator", "we") or mention.number == 0:
            return []
        if kind == "self" and "first" in mention.marks and self.seating.has_speaker:
            return [self.seating.named(mention.beside("who", "me"))]
        if kind == "self":
            return actors or [self.antecedent(mention)]
        if kind == "holder":
            self.holder = self.holder or self.seating.newcomer(Side.TOWN)
            return [self.holder]
        if kind in ("former", "latter"):
            two = [seat for _, targets in self._clauses for seat in targets][-2:]
            if kind == "latter" and two and all(self._clauses[-1]):
                return two[-1:]
            if len(set(two)) < 2:
                raise Unclear("which-player", mention)
            return two[:1]
        if kind == "defendant":
            return self._defendants(mention, beside)
        if kind == "them" and len(self.last_targets()) > 1:
            return list(self.last_targets())
        if is_vague(mention) and (kind in PRONOUNS or set(self.subjects()) - {TEAM, *actors}):
            return [self.antecedent(mention, fitness, [*actors, *beside])]
        if mention.role == "black":
            raise Unclear("which-side", mention)
        side = Side.MAFIA if kind == "teammate" else SIDE_NAMED.get(mention.role, Side.TOWN)
        return self._anonymous_players(mention, side, fitness, [*actors, *beside])

    def _defendants(self, mention: Item, beside: list[int]) -> list[int]:
        count = how_many(mention)
        other = "another" in mention.marks or bool(beside)
        while len(self.defendants) < count + other:
            self.defendants.append(self.seating.newcomer(Side.TOWN))
        return self.defendants[other : other + count]

    def _anonymous_players(self, mention: Item, side: Side, fitness: Fitness | None, besides: list[int]) -> list[int]:
        earlier = [seat for seat in self._anonymous[side] if seat not in besides]
        count = how_many(mention)
        if "ord" in mention.marks and mention.number:
            self._add(side, mention.number - len(self._anonymous[side]))
            return [self._anonymous[side][mention.number - 1]]
        if count > 1:
            listed = [seat for seat in self.seating.roster or () if self.seating.side(seat) is side]
            return [*map(self.seating.take, listed)] if len(listed) == count else self._add(side, count)
        points_back = not {"the", "that", "same"}.isdisjoint(mention.marks)
        if not earlier and (points_back or self.seating.roster):
            known = self.seating.roster or self.seating.taken
            fitting = [seat for seat in known if seat not in besides and self._could_be(seat, mention, side)]
            earlier = fitting if len(fitting) == 1 else []
        if not earlier or "another" in mention.marks or mention.value == "rest":
            return self._add(side, 1)
        if "a" in mention.marks or mention.number == 1 or mention.value == "someone":
            # A second "a Citizen" is someone new, unless the first is just whom this clause is looking for.
            sought = fitness is not None and fitness(earlier[-1]) < 0
            if not sought or self._choices.choose((False, True)):
                return self._add(side, 1)
        return earlier[-1:]

    def _could_be(self, seat: int, mention: Item, side: Side) -> bool:
        if self.seating.roster or mention.value != "role":
            return self.seating.side(seat) is side and (side is Side.MAFIA or bool(self.seating.roster))
        return self.seating.role(seat) is GENERIC_ROLE[side]

    def _add(self, side: Side, count: int) -> list[int]:
        if count > len(self.seating.roles):
            raise Unclear("too-many-players")
        added = [self.seating.newcomer(side) for _ in range(count)]
        self._anonymous[side] += added
        return added


def how_many(mention: Item) -> int:
    if mention.number and "ord" not in mention.marks:
        return mention.number
    return 2 if "both" in mention.marks or mention.features & PLURAL else 1
