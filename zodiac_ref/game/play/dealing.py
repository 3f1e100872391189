"""The cast, and who gets which role."""

from collections import Counter
from random import Random

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.variant import ImpossibleCast, check_cast, in_book_order
from zodiac_ref.game.play.model import Game, Refused
from zodiac_ref.game.play.steps import Step
from zodiac_ref.rulebook.casts import flaw_message

_SHUFFLES = 1000  # About one in six is free of repeats, with any suggested cast.


def undealt(game: Game) -> list[Role]:
    return list((Counter(game.cast) - Counter(filter(None, game.dealt))).elements())


def shuffled(game: Game, chance: Random, avoid_repeats: bool) -> list[Role]:
    """Every deal with no repeat is as likely as any other. A cast that has none gets as few repeats as were found."""
    fewest, best = len(game.cast) + 1, []
    for _ in range(_SHUFFLES if avoid_repeats else 1):
        deal = chance.sample(game.cast, len(game.cast))
        repeats = sum(now is last for now, last in zip(deal, game.last_roles, strict=True))
        if repeats < fewest:
            fewest, best = repeats, deal
        if not repeats:
            break
    return best


def role_change(value: str) -> tuple[Role, Role]:
    """The role that goes and the one that comes, from `ocean>citizen`. Raises Refused."""
    try:
        goes, comes = map(Role, value.split(">"))
    except ValueError:
        raise Refused("moderate.how-cast") from None
    return goes, comes


def recast(game: Game, value: str) -> Game:
    """A seat that was given the role that goes is left with none. Raises Refused."""
    goes, comes = role_change(value)
    if game.call.step is not Step.DEAL:
        raise Refused("moderate.cast-too-late")
    if goes not in game.cast:
        raise Refused("moderate.how-cast")
    cast, dealt = [*game.cast, comes], list(game.dealt)
    cast.remove(goes)
    try:
        check_cast(cast)
    except ImpossibleCast as impossible:
        key, values = flaw_message(impossible)
        raise Refused(key, **values) from None
    if dealt.count(goes) > cast.count(goes):
        dealt[dealt.index(goes)] = None
    return game._replace(variant=game.variant._replace(cast=in_book_order(cast))).dealing(tuple(dealt))
