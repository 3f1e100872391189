"""Winning and chaos."""

from zodiac_ref.engine.cast import SIDE_OF, Side
from zodiac_ref.engine.exits import require_in_game
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind, Outcome
from zodiac_ref.engine.state import State
from zodiac_ref.engine.table import Table

CHAOS_PLAYERS = 3
_EXITS_WITH_LAST_WORDS = frozenset({Kind.VOTED_OUT, Kind.LOT_DRAWN, Kind.GUN_LIVE, Kind.BOMB_EXPLODED})


def standing(state: State) -> Finding:
    """WIN, CHAOS or GAME_GOES_ON. Due after every exit, and once after a night's exits together."""
    town, mafia, zodiac = _head_count(state)
    if not zodiac and not mafia:
        return _win(Side.TOWN, "win-town")
    if not zodiac and mafia >= town:
        return _win(Side.MAFIA, "win-mafia")
    if zodiac and town + mafia <= 1:
        return _win(Side.ZODIAC, "win-zodiac") if town else _win(Side.ZODIAC, "win-zodiac", "win-no-town")
    three_left = len(state.alive) == CHAOS_PLAYERS
    if zodiac and not town:
        return _win(Side.MAFIA, "chaos-zodiac-two-mafia" if three_left else "win-no-town")
    if three_left:
        return Finding(Kind.CHAOS, ("chaos-start", _chaos_rule(state)))
    nearest = "win-mafia" if mafia else "win-town"
    return Finding(Kind.GAME_GOES_ON, (nearest, "win-check", "chaos-start"))


def handshake(state: State, first: int, second: int) -> Finding:
    if standing(state).kind is not Kind.CHAOS:
        raise IllegalMove(Finding(Kind.NOT_CHAOS, ("chaos-start",)))
    if first == second:
        raise IllegalMove(Finding(Kind.SELF_TARGET, ("chaos-start",), first))
    require_in_game(state, first)
    require_in_game(state, second)
    sides = {state.side(first), state.side(second)}
    rule = _chaos_rule(state)
    if Side.ZODIAC in sides:
        return _win(Side.ZODIAC, "chaos-zodiac-handshake" if rule == "chaos-zodiac-two-town" else rule)
    return _win(Side.MAFIA if Side.MAFIA in sides else Side.TOWN, rule)


def last_words(outcome: Outcome, table: Table) -> list[Finding]:
    """Who gets a last speech after this move. The caller drops it if the exit ended the game or started chaos."""
    if table["house-last-words"] == "none":
        return []
    exits = (found for found in outcome.findings if found.kind in _EXITS_WITH_LAST_WORDS)
    return [Finding(Kind.LAST_WORDS, ("house-last-words",), found.seat) for found in exits]


def _head_count(state: State) -> tuple[int, int, int]:
    sides = [SIDE_OF[state.roles[seat - 1]] for seat in state.alive]
    return sides.count(Side.TOWN), sides.count(Side.MAFIA), sides.count(Side.ZODIAC)


def _chaos_rule(state: State) -> str:
    _, mafia, zodiac = _head_count(state)
    if mafia and zodiac:
        return "chaos-one-each"
    return "chaos-zodiac-two-town" if zodiac else "chaos-mafia-two-town"


def _win(side: Side, *rules: str) -> Finding:
    return Finding(Kind.WIN, rules, value=side)
