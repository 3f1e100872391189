"""What the moderator alone reads at a step: who holds the role, what is left, what to watch for."""

from collections.abc import Iterator

from zodiac_ref.engine.bomb import open_noon
from zodiac_ref.engine.cast import Ability, Role, Side
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.night import wielders
from zodiac_ref.engine.state import Charge
from zodiac_ref.game.play.choices import choices
from zodiac_ref.game.play.judging import night_so_far
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.next_step import attempt, inquiries_left, is_expelled, waiting
from zodiac_ref.game.play.steps import ABILITY_OF, GUN_CALLS, OK, VOTES, Phase, Step
from zodiac_ref.game.wording.aloud import needed
from zodiac_ref.game.wording.labels import cited, name, seated, sentence
from zodiac_ref.game.wording.script import cast_lines, cautions
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import Lang, listed, message, role_phrase, sentence_case

CHARGES_OF = {
    Role.BOMBER: (Charge.BOMB,),
    Role.PROFESSIONAL: (Charge.BULLET,),
    Role.DOCTOR: (Charge.SELF_SAVE,),
    Role.GUNNER: (Charge.LIVE_GUN, Charge.BLANK_GUN),
    Role.OCEAN: (Charge.PICK,),
}


def private_notes(game: Game, last_findings: tuple[Finding, ...], lang: Lang) -> list[str]:
    """By day none of these is a secret, but while everyone's eyes are closed."""
    step = game.call.step
    if step in ABILITY_OF:
        notes = [*_night_call(game, ABILITY_OF[step], lang)]
    else:
        notes = [*(_night if game.phase is Phase.NIGHT else _day)(game, last_findings, lang)]
    is_decoy = step in ABILITY_OF and choices(game) == (OK,)
    is_bare = is_decoy or _is_repeat(game) or step is Step.DAWN or game.is_lot_settled
    return notes if is_bare else [*notes, *cautions(step, game.variant, lang)]


def withheld_notes(game: Game, last_findings: tuple[Finding, ...], lang: Lang) -> list[str]:
    """The secrets of a step at which the table's eyes are open."""
    step, state = game.call.step, game.state
    if step in (Step.BODYGUARD, Step.BOMB_GUESS):
        return [*_noon(game, lang)]
    if step in GUN_CALLS:
        return [*gun_note(game, lang)] or [message("notes.no-gun", lang)]
    if step is Step.HANDSHAKE:
        return [*(holder(game, player, lang) for player in sorted(state.alive)), sentence(standing(state), game, lang)]
    return [_win(game, last_findings, lang)] if step is Step.MORNING and game.winner else []


def signals(game: Game, lang: Lang) -> Iterator[str]:
    """The sign or the tap that the moderator gives at this step."""
    told = game.told
    if game.call.step is Step.DETECTIVE_SIGN and told.sign:
        yield message(f"notes.sign-{told.sign}", lang)
    elif game.call.step in (Step.GUN_TAP, Step.OCEAN_MEETING):
        key = "notes.tap" if told.tapped else "notes.tap-nobody"
        yield message(key, lang, players=seated(game, told.tapped, lang))


def stock(game: Game, role: Role, lang: Lang) -> str:
    """What the role has left; empty if it has nothing that runs out."""
    left = {message(f"notes.left-{each}", lang): game.state.left(each, game.table) for each in CHARGES_OF.get(role, ())}
    held = [
        message("notes.left-one" if count == 1 else "notes.left-several", lang, count=count, what=what)
        for what, count in left.items()
        if count
    ]
    owner = sentence_case(role_phrase(role, lang))
    lines = [message("notes.stock", lang, role=owner, what=listed(held, lang))] * bool(held)
    lines += [message("notes.stock-empty", lang, role=owner, what=what) for what, count in left.items() if not count]
    return " ".join(lines)


def holder(game: Game, seat: int, lang: Lang) -> str:
    role = game.state.role(seat)
    phrase = message("casts.one-mafia", lang) if role is Role.MAFIA else role_phrase(role, lang)
    return message("notes.holder", lang, player=seated(game, [seat], lang), role=phrase)


def gun_note(game: Game, lang: Lang) -> Iterator[str]:
    if gun := game.state.gun:
        kind = "blank" if not gun.live else "blocked" if gun.holder == game.state.blocked else "live"
        yield message(f"notes.gun-{kind}", lang, player=seated(game, [gun.holder], lang))


def bomb_note(game: Game, lang: Lang) -> Iterator[str]:
    if bomb := game.state.bomb:
        yield message("notes.bomb", lang, player=seated(game, [bomb.target], lang), code=bomb.code)


def _is_repeat(game: Game) -> bool:
    """A caution is given once, not again for each player."""
    return bool(game.call.seat and game.news and game.news.during is game.call.step)


def _night_call(game: Game, ability: Ability, lang: Lang) -> Iterator[str]:
    state, step = game.state, game.call.step
    seats = wielders(state, ability)
    if not state.alive.intersection(seats) or is_expelled(game, ability):
        yield message("notes.decoy-out", lang)
        return
    if step is Step.MAFIA:
        yield from (holder(game, seat, lang) for seat in seats)
    else:
        yield f"{holder(game, seats[0], lang)} {stock(game, state.role(seats[0]), lang)}".strip()
    if choices(game) == (OK,):
        yield message("notes.decoy-spent", lang)
    elif step is Step.MAGICIAN and state.last_blocked in state.alive and state.last_blocked:
        yield message("notes.last-block", lang, player=seated(game, [state.last_blocked], lang))
    elif (block := attempt(game, Ability.BLOCK)) and block.target in seats:
        yield message("notes.blocked-tonight", lang)


def _night(game: Game, last_findings: tuple[Finding, ...], lang: Lang) -> Iterator[str]:
    if game.call.step is Step.DAWN:
        yield from _dawn(game, lang)
    elif given := [*signals(game, lang)]:
        yield from given
        if game.call.step is Step.DETECTIVE_SIGN:
            yield from (sentence(found, game, lang) for found in last_findings if found.kind is Kind.INQUIRY)
    elif choices(game) == (OK,):
        yield message("notes.decoy-idle", lang)


def _dawn(game: Game, lang: Lang) -> Iterator[str]:
    """Only what the morning needs. The reasons are left to `why`."""
    night = night_so_far(game)
    morning = game._replace(state=night.state)
    key = "notes.dawn-out" if night.exits else "notes.dawn-nobody"
    yield message(key, lang, players=seated(game, night.exits, lang))
    if (end := standing(night.state)).kind is Kind.GAME_GOES_ON:
        yield from (*bomb_note(morning, lang), *gun_note(morning, lang))
    else:
        yield sentence(end, game, lang)


def _day(game: Game, last_findings: tuple[Finding, ...], lang: Lang) -> Iterator[str]:
    state, (step, seat) = game.state, game.call
    if step is Step.BODYGUARD_GUESS:
        yield from _noon(game, lang)
    elif step in VOTES:
        yield from _vote(game, lang)
    elif step is Step.DEAL:
        yield from cast_lines(game.variant, lang)
        yield from [message("notes.fresh-deal", lang)] * any(game.last_roles)
    elif step is Step.CARD and seat:
        yield holder(game, seat, lang)
    elif step is Step.ROLE and seat:
        yield message("notes.which-role", lang, player=seated(game, [seat], lang))
    elif step is Step.INTRO_NIGHT:
        yield from (holder(game, member, lang) for member in state.members(Side.MAFIA))
    elif step is Step.STATUS_INQUIRY:
        yield message("notes.inquiries", lang, count=inquiries_left(game))
    elif step is Step.OVER:
        for player in game.seats:
            yield message("notes.pair", lang, key=name(game, player), value=dealt_name(state.role(player), lang))
    elif step is Step.ENDING:
        yield _win(game, last_findings, lang)
    if seat and step is Step.SPEECH and game.warnings[seat - 1]:
        yield message("notes.warnings", lang, count=game.warnings[seat - 1])


def _win(game: Game, last_findings: tuple[Finding, ...], lang: Lang) -> str:
    rules = [rule for found in last_findings if found.kind is Kind.WIN for rule in found.rules]
    return cited(message(f"finding.win/{game.winner}", lang), rules or standing(game.state).rules[:1], lang)


def _noon(game: Game, lang: Lang) -> Iterator[str]:
    yield from bomb_note(game, lang)
    guard = game.state.seat_of(Role.BODYGUARD)
    if game.call.step is Step.BOMB_GUESS:
        return
    if guard and guard in game.state.alive:
        yield holder(game, guard, lang)
    noon = open_noon(game.state)
    yield from (sentence(found, game, lang) for found in noon.findings)
    if noon.state.bomb is None:
        yield message("notes.show-code", lang)
    elif choices(game) == (OK,):
        yield message("notes.decoy-idle", lang)


def _vote(game: Game, lang: Lang) -> Iterator[str]:
    step = game.call.step
    parts = [message("notes.to-go", lang, count=len(waiting(game, step)))]
    if step is Step.VOTE or len(game.still_in(game.defendants)) == 1:
        parts.insert(0, message("notes.needed", lang, count=needed(game)))
    yield " ".join(parts)
    counts = [message("notes.pair", lang, key=name(game, seat), value=n) for seat, n in game.tally if n]
    if counts:
        yield message("common.comma", lang).join(counts)
