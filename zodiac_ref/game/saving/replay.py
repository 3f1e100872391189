"""Rebuilds a game from its records, as it was played: what was announced stands."""

from collections.abc import Sequence

from zodiac_ref.engine.cast import BOMB_CODES, Ability, Side
from zodiac_ref.engine.ending import CHAOS_PLAYERS
from zodiac_ref.engine.findings import IllegalMove, Kind
from zodiac_ref.engine.state import Bomb, Gun, State
from zodiac_ref.game.play.choices import check, choices
from zodiac_ref.game.play.history import Amended, History
from zodiac_ref.game.play.judging import Ruling, judge
from zodiac_ref.game.play.model import CHAOS, Announced, Answer, Difference, Game, Move, Refused, as_number
from zodiac_ref.game.play.moves import answer_to, note, play, proceed
from zodiac_ref.game.play.next_step import attempt, new_game
from zodiac_ref.game.play.steps import EXIT_ASIDES, GUN_CALLS, OK, PASS, Aside, Phase, Step
from zodiac_ref.game.saving.file_format import Contents, Header, Record, Unreadable

_EXIT = ("out", "end", "last_words")
_MAY_ANNOUNCE: dict[Step | Aside, tuple[str, ...]] = {
    Step.DETECTIVE: ("sign",),
    Step.GUN_KIND: ("tapped",),
    Step.OCEAN: ("tapped",),
    Step.DAWN: (*_EXIT, "bomb", "gun"),
    Step.BODYGUARD_GUESS: (*_EXIT, "blast", "code"),
    Step.BOMB_GUESS: (*_EXIT, "blast"),
    Step.VOTE: ("defendants",),
    Step.EXIT_VOTE: (*_EXIT, "side", "tied"),
    Step.LOT: (*_EXIT, "side"),
    Step.HANDSHAKE: ("end",),
    **dict.fromkeys((Step.STATUS_INQUIRY, Aside.INQUIRE), ("sides_out",)),
    **dict.fromkeys((*GUN_CALLS, Aside.FIRE), (*_EXIT, "side")),
    **dict.fromkeys((*EXIT_ASIDES, Aside.WARN), _EXIT),
}
# No version could have allowed these, so they mean that the file was altered.
_IMPOSSIBLE = (Kind.TARGET_OUT, Kind.TOO_MANY_VOTES)


def game_after(header: Header, moves: Sequence[Move]) -> Game:
    return moves[-1].after if moves else new_game(header.names, header.roles, header.variant, header.last_roles)


def replay(contents: Contents) -> History[Move]:
    """One move for each record, those that an amendment replaced too. Raises Unreadable."""
    header, records = contents.header, contents.records
    history = History(_played(game_after(header, ()), records.standing))
    earlier = list(history.standing)
    for keep, replaced, length in reversed(records.amendments):
        del earlier[keep:]
        moves = _played(game_after(header, earlier), replaced)
        earlier += moves
        history.amendments.insert(0, Amended(keep, moves, length))
    return history


def _played(game: Game, records: Sequence[Record]) -> list[Move]:
    moves = []
    for record in records:
        try:
            moves.append(_as_played(_reach(game, record), record.answer, record.announced))
        except (Refused, IllegalMove):
            raise Unreadable("damaged", record.line) from None
        game = moves[-1].after
    return moves


def _reach(game: Game, record: Record) -> Game:
    """Pass over the steps that have been added since, which ask for no decision."""
    event, seat = record.answer.event, record.answer.seat
    while (game.phase, game.number) != (record.phase, record.number) or not (
        isinstance(event, Aside) or game.call == (event, seat)
    ):
        move = play(game, answer_to(game, OK))
        _require(move.announced == Announced() and move.after.number <= record.number + 1)
        game = move.after
    return game


def _as_played(game: Game, answer: Answer, announced: Announced) -> Move:
    refusal = None
    try:
        # `ok` stands even where this version would have offered a choice.
        if answer.value != OK or isinstance(answer.event, Aside) or PASS not in choices(game):
            check(game, answer)
    except IllegalMove as illegal:
        refusal = illegal.finding
        _require(refusal.kind not in _IMPOSSIBLE and not answer.drawn)
    noted = note(game, answer)
    ruling = Ruling(noted.state) if refusal else judge(noted, answer)
    difference = None
    if refusal or ruling.announced != announced:
        difference = Difference(refusal, ruling.announced)
        _check_announced(noted, answer, announced)
        ruling = Ruling(_conforming(noted, answer, ruling.state, announced), (), announced)
    return Move(game, answer, announced, ruling.findings, proceed(noted, answer, ruling), difference)


def _check_announced(game: Game, answer: Answer, told: Announced) -> None:
    """An outcome that this version would not give must still be one that the game can go on from."""
    given = {key for key, value in told._asdict().items() if value}
    _require(given <= set(_MAY_ANNOUNCE.get(answer.event, ())))
    _require(not given or not isinstance(answer.event, Aside) or game.phase is not Phase.NIGHT)
    staying = game.state.alive - set(told.out)
    _require({*told.out, *told.tapped} <= game.state.alive)
    _require({*told.defendants, *told.tied, told.bomb, told.gun} - {None} <= staying)
    _require(len(set(told.defendants)) == len(told.defendants))
    _require(len(told.sides_out) in (0, len(Side)) and told.code in (None, *BOMB_CODES))
    _require(told.end is not None or len(staying) > CHAOS_PLAYERS)
    _require(told.end != CHAOS or (len(staying) == CHAOS_PLAYERS and answer.event is not Step.HANDSHAKE))
    _require(told.blast is not None or answer.event is not Step.BOMB_GUESS)
    _require(told.side is None or bool(told.out))
    _require(told.last_words in (None, *told.out))


def _conforming(game: Game, answer: Answer, ruled: State, told: Announced) -> State:
    alive, bomb, gun = game.state.alive - set(told.out), game.state.bomb, game.state.gun
    if answer.event is Step.DAWN:
        planted, given = attempt(game, Ability.BOMB), attempt(game, Ability.GUN)
        bomb = Bomb(told.bomb, planted.code) if told.bomb and planted else None
        gun = Gun(told.gun, given.live) if told.gun and given else None
        _require(bool(bomb) == bool(told.bomb) and bool(gun) == bool(told.gun))
    fired = answer.event in (*GUN_CALLS, Aside.FIRE) and as_number(answer.value)
    return ruled._replace(
        alive=alive,
        bomb=bomb if bomb and bomb.target in alive and not told.blast else None,
        gun=gun if gun and gun.holder in alive and not fired and not ruled.voting else None,
    )


def _require(condition: bool) -> None:
    if not condition:
        raise Refused("moderate.not-a-choice")
