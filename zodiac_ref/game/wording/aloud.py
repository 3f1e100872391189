"""What the moderator says. It is built from names and from what was announced, never from a role."""

from zodiac_ref.engine.cast import Side
from zodiac_ref.engine.vote import votes_needed
from zodiac_ref.game.play.model import DEFUSED, Game, News, as_number
from zodiac_ref.game.play.steps import EXIT_ASIDES, GUN_CALLS, NOON, OK, VOTES, Aside, Phase, Step
from zodiac_ref.game.wording.labels import exits, name, names
from zodiac_ref.game.wording.script import fitting, words
from zodiac_ref.rulebook.messages import Lang, listed, message, sentence_case


def say(game: Game, lang: Lang) -> list[str]:
    """The outcome of the last answer, then this step's own words. Nothing is announced at night."""
    news = _news(game, game.news, lang) if game.news and game.phase is not Phase.NIGHT else []
    return [*news, *_call(game, lang)]


def needed(game: Game) -> int:
    return votes_needed(len((game.poll or game.state).alive))


def _call(game: Game, lang: Lang) -> list[str]:
    step, seat = game.call
    state = game.state
    if step in VOTES and seat not in state.alive:
        return [message("script.vote-closed", lang)]
    if step is Step.LAST_CALL and not state.night:
        return [message("script.first-voting", lang)]
    if game.is_lot_settled:
        return [message("script.no-lot", lang, name=names(game, game.still_in(game.tied), lang))]
    about = state.bomb.target if step in NOON and state.bomb else seat
    group = game.still_in(game.tied) if step is Step.LOT else sorted(state.alive)
    who = name(game, about) if about else ""
    lines = words(step, game.variant, lang, number=game.number, name=who, names=names(game, group, lang))
    if step is Step.MORNING:
        lines.append(exits(game, game.told.out, lang, "night-left"))
        withdrawn = (seat for seat in game.told.out if seat in game.withdrawn)
        lines += [message("script.withdrawn", lang, name=name(game, seat)) for seat in withdrawn]
        if state.bomb and not game.end:
            lines += fitting("script.bomb-stands", game.variant, lang, name=name(game, state.bomb.target))
    elif step is Step.VOTE and not game.tally:
        lines.insert(0, message("script.voting-starts", lang, needed=needed(game)))
    elif step is Step.EXIT_VOTE and not game.tally and not _is_left_alone(game):
        several = len(game.still_in(game.defendants)) > 1
        key = "script.several-defendants" if several else "script.one-defendant"
        lines.insert(0, message(key, lang, needed=needed(game)))
    elif step is Step.OVER:
        lines.append(message(f"finding.win/{game.winner}", lang))
    return lines


def _news(game: Game, news: News, lang: Lang) -> list[str]:
    during, (event, value, _, drawn, _), told, bombed = news
    number = as_number(value)
    who = name(game, number) if number and number in game.seats else ""
    vote_is_over = game.call.step is not event

    def line(key: str, **values: object) -> str:
        return message(f"script.{key}", lang, **values)

    lines = []
    if during in NOON[:2] and game.call.step not in NOON[:2]:
        lines.append(line("wake"))
    if event is Step.INTRO_NIGHT:
        lines += words(Step.MORNING, game.variant, lang, number=game.number)
    elif event is Aside.WARN and number:
        lines.append(line("warned", name=who, count=game.warnings[number - 1]))
        lines += [line("warned-out", name=who)] if told.out else []
    elif event in EXIT_ASIDES:
        lines.append(line("expelled" if event is Aside.REMOVE else "withdrawn", name=who))
    elif event in (*GUN_CALLS, Aside.FIRE) and number:
        lines += [line("fired", name=who), exits(game, told.out, lang)]
    elif told.code and bombed:
        lines.append(line("rescued", name=name(game, bombed), code=told.code))
    elif told.blast:
        lines += [line(told.blast), *([] if told.blast == DEFUSED else [exits(game, told.out, lang)])]
    elif told.sides_out:
        lines.append(_sides_out(told.sides_out, lang))
    elif event is Step.VOTE and vote_is_over:
        key = "defendants" if told.defendants else "no-defendants"
        lines.append(line(key, names=names(game, told.defendants, lang)))
    elif event is Step.EXIT_VOTE and vote_is_over:
        lines += [line("wake")] if len(game.defendants) > 1 and (len(game.tally) > 1 or value == OK) else []
        lines += [] if told.tied else [exits(game, told.out, lang)]
    elif event is Step.LOT:
        lines += [line("lot-fell", name=who or name(game, int(drawn[0])))] * bool(game.still_in(game.tied))
        lines.append(exits(game, told.out, lang))
    elif event is Step.LAST_CALL and told.out:
        lines.append(exits(game, told.out, lang))
    if isinstance(event, Aside) and not game.end:
        lines += _after_losing_a_defendant(game, news, lang)
    if bombed in told.out and not told.blast:
        lines.append(line("bomb-lost"))
    if told.side:
        lines.append(line(f"side-{told.side}", name=names(game, told.out, lang)))
    return lines


def _after_losing_a_defendant(game: Game, news: News, lang: Lang) -> list[str]:
    """What now applies to the vote. The lot's own step speaks for those who tied, if one of them is left."""
    gone, left = news.announced.out, game.still_in(game.defendants)
    if news.during is Step.LOT and {*gone} & {*game.tied} and not game.still_in(game.tied):
        return [message("script.no-defendant-left", lang)]
    if news.during not in (Step.DEFENCE, Step.EXIT_VOTE) or {*gone}.isdisjoint(game.defendants):
        return []
    key = ("no-defendant-left", "one-defendant-left", "defendants")[min(len(left), 2)]
    # The vote on two was to be with eyes closed, and none has been counted.
    wake = [message("script.wake", lang)] * (news.during is Step.EXIT_VOTE and len(left) == 1 and not game.tally)
    return [*wake, message(f"script.{key}", lang, names=names(game, left, lang), needed=needed(game))]


def _is_left_alone(game: Game) -> bool:
    """The only other defendant has just gone, and the news of that gives the votes needed."""
    gone = game.news.announced.out if game.news else ()
    return len(game.still_in(game.defendants)) == 1 and not {*gone}.isdisjoint(game.defendants)


def _sides_out(counts: tuple[int, ...], lang: Lang) -> str:
    """As a table says it, with no zeros: "One Town player is out; the Mafia and Zodiac are all in"."""
    by_side = dict(zip(Side, counts, strict=True))
    out = [
        message(f"script.out-{side}{'-several' * (count > 1)}", lang, count=count)
        for side, count in by_side.items()
        if count
    ]
    whole = [message(f"script.whole-{side}", lang) for side, count in by_side.items() if not count]
    gone = "script.sides-out-one" if sum(counts) == 1 else "script.sides-out"
    intact = "script.zodiac-in" if [side for side in Side if not by_side[side]] == [Side.ZODIAC] else "script.sides-in"
    parts = [message(key, lang, sides=listed(sides, lang)) for key, sides in ((gone, out), (intact, whole)) if sides]
    return sentence_case(message("notes.semicolon", lang).join(parts)) + "."
