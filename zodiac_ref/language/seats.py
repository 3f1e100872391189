"""Outside a game: deals a table in which every player of a reading has a seat, and the right ones are left."""

from zodiac_ref.engine.cast import SIDE_OF, Role, Side
from zodiac_ref.engine.state import State, new_state
from zodiac_ref.engine.variant import PLAYER_COUNTS
from zodiac_ref.language.facts import Facts, Unclear, role_of
from zodiac_ref.rulebook.casts import published_cast, suggested_cast

_PLAIN_ROLE = {Side.TOWN: Role.CITIZEN, Side.MAFIA: Role.MAFIA}
_CROWDS = {"town-players": Side.TOWN, "mafia-players": Side.MAFIA}
# A player with no role of his own takes the first of these seats that the text has no other use for.
_SPARE_FIRST = (
    Role.CITIZEN, Role.OCEAN, Role.DETECTIVE, Role.PROFESSIONAL, Role.DOCTOR, Role.GUNNER, Role.BODYGUARD, Role.MAFIA,
    Role.BOMBER, Role.MAGICIAN, Role.AL_CAPONE,
)  # fmt: skip


def deal(facts: Facts) -> tuple[State, dict[str, int], bool]:
    """The state, each player's seat, and whether the sides of those left are known. Raises Unclear."""
    heads = next((int(fact.args[0]) for fact in facts if fact.kind == "heads"), None)
    table = _Table(suggested_cast(min(max(heads or 0, len(published_cast())), max(PLAYER_COUNTS))))
    players = {player: role for fact in facts for player in fact.players if (role := role_of(player))}
    for player, role in sorted(players.items(), key=lambda pair: pair[1] in _PLAIN_ROLE.values()):
        table.seats[player] = table.seat_for(role)
    gone = {table.seats[fact.args[0]] for fact in facts if fact.kind == "already-out"}
    if any(fact.kind == "left" or fact.kind in _CROWDS for fact in facts):
        alive = _listed(facts, table, gone)
    else:
        alive = set(range(1, len(table.roles) + 1)) - gone
    state = new_state(table.roles)
    if heads is None or heads == len(alive):
        return state._replace(alive=frozenset(alive)) if len(alive) < len(table.roles) else state, table.seats, True
    needed = table.taken & alive
    if not max(len(needed), 2) <= heads <= len(alive) or any(fact.kind == "left" for fact in facts):
        raise Unclear("head-count")
    others = sorted(alive - needed)[: heads - len(needed)]
    return state._replace(alive=frozenset((*needed, *others))), table.seats, False


class _Table:
    def __init__(self, cast: tuple[Role, ...]) -> None:
        self.roles = list(cast)
        self.seats: dict[str, int] = {}
        self.taken: set[int] = set()

    def seat_for(self, role: Role) -> int:
        """A role's own seat; for a plain role, a spare one of its side, or one more at the table."""
        seat = self._spare(SIDE_OF[role]) if role in _PLAIN_ROLE.values() else self.roles.index(role) + 1
        self.roles[seat - 1] = role
        self.taken.add(seat)
        return seat

    def _spare(self, side: Side) -> int:
        for wanted in (role for role in _SPARE_FIRST if SIDE_OF[role] is side):
            for seat, role in enumerate(self.roles, 1):
                if role is wanted and seat not in self.taken:
                    return seat
        if len(self.roles) == max(PLAYER_COUNTS):
            raise Unclear("too-many-players")
        self.roles.append(_PLAIN_ROLE[side])
        return len(self.roles)


def _listed(facts: Facts, table: _Table, gone: set[int]) -> set[int]:
    """Those who are named as left, and then each side's count, made up first of the players who are spoken of."""
    alive = {table.seats[fact.args[0]] for fact in facts if fact.kind == "left" and fact.args[0] in table.seats}
    for fact in (fact for fact in facts if fact.kind in _CROWDS):
        side, count = _CROWDS[fact.kind], int(fact.args[0])
        spoken_of = [seat for seat in sorted(table.taken - alive - gone) if SIDE_OF[table.roles[seat - 1]] is side]
        alive.update(spoken_of[:count], [table.seat_for(_PLAIN_ROLE[side]) for _ in range(count - len(spoken_of))])
    # The list may be of those who are left once he has gone.
    alive.update(table.seats[fact.args[0]] for fact in facts if fact.kind in ("voted-out", "lot-drawn", "expelled"))
    busy = {table.seats.get(player) for fact in facts if fact.kind != "left" for player in fact.players}
    for player, seat in table.seats.items():
        # "The Mafia member" is the one of that side who is left.
        role = table.roles[seat - 1]
        if role in _PLAIN_ROLE.values() and seat not in alive | gone:
            same_side = [each for each in sorted(alive - busy) if SIDE_OF[table.roles[each - 1]] is SIDE_OF[role]]
            if not same_side:
                raise Unclear("head-count")
            table.seats[player] = same_side[0]
            busy.add(same_side[0])
    if alive & gone or not alive:
        raise Unclear("head-count")
    return alive
