"""The cast for each number of players (1.5), and a cast in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from zodiac_ref.engine.cast import SIDE_OF, Role, Side
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.engine.variant import PLAIN_ROLES, PLAYER_COUNTS, Cast, Flaw, ImpossibleCast, Variant, in_book_order
from zodiac_ref.rulebook.messages import Lang, listed, message, role_name, role_phrase, sentence_case
from zodiac_ref.rulebook.store import load


def published_cast() -> Cast:
    return suggested_cast(load("casts")["published"])


@cache
def suggested_cast(count: int) -> Cast:
    """In the book's order. Raises ImpossibleCast."""
    if count not in PLAYER_COUNTS:
        raise ImpossibleCast(Flaw.PLAYER_COUNT, count)
    return tuple(map(Role, load("casts")["casts"][count]))


def variant_for(count: int | None = None, table: Table = DEFAULT_TABLE) -> Variant:
    """With no count, the published cast. Raises ImpossibleCast."""
    return Variant(published_cast() if count is None else suggested_cast(count), table)


def is_published(cast: Iterable[Role]) -> bool:
    return in_book_order(cast) == published_cast()


def dealt_name(role: Role, lang: Lang) -> str:
    """As a title. In a cast, `mafia` is the plain member and not one whose role is unknown."""
    return sentence_case(message("casts.plain-mafia", lang)) if role is Role.MAFIA else role_name(role, lang)


def word_cast(cast: Sequence[Role], lang: Lang) -> list[str]:
    """A line for each side."""
    lines = []
    for side in (Side.MAFIA, Side.TOWN, Side.ZODIAC):
        roles = [role for role in cast if SIDE_OF[role] is side]
        name = message(f"casts.side-{side}", lang)
        lines.append(message("casts.side-line", lang, side=name, count=len(roles), roles=_word_roles(roles, lang)))
    return lines


def word_source(cast: Sequence[Role], lang: Lang) -> str:
    """Whether the cast is the published one, a suggested one or the table's own."""
    suggested = len(cast) in PLAYER_COUNTS and in_book_order(cast) == suggested_cast(len(cast))
    key = "published" if is_published(cast) else "suggested" if suggested else "own"
    return message(f"casts.{key}", lang, count=len(cast), published=len(published_cast()))


def word_absence(role: Role, cast: Sequence[Role], lang: Lang) -> str:
    name = message("casts.plain-mafia", lang) if role is Role.MAFIA else role_name(role, lang)
    return message("casts.absent", lang, role=name, count=len(cast))


def flaw_message(refused: ImpossibleCast) -> tuple[str, dict[str, int]]:
    """The key and the values of the message that gives the reason."""
    limits = {"fewest": PLAYER_COUNTS[0], "most": PLAYER_COUNTS[-1], "published": len(published_cast())}
    return f"casts.{refused.flaw}", {"count": refused.count, **limits}


def word_flaw(refused: ImpossibleCast, lang: Lang) -> str:
    key, values = flaw_message(refused)
    return message(key, lang, **values)


def cast_advice(count: int, lang: Lang) -> str:
    """What to play with this many players, or why the game cannot be played."""
    try:
        cast = suggested_cast(count)
    except ImpossibleCast as refused:
        return word_flaw(refused, lang)
    ours, published = Counter(cast), Counter(published_cast())
    changes = [
        message(f"casts.{key}", lang, count=count, roles=_word_roles(list(roles.elements()), lang))
        for key, roles in (("drop", published - ours), ("add", ours - published))
        if roles
    ]
    return " ".join([*changes, *word_cast(cast, lang), word_source(cast, lang)])


def _word_roles(roles: Sequence[Role], lang: Lang) -> str:
    phrases = [
        message(f"casts.{'one' if count == 1 else 'several'}-{role}", lang, count=count)
        if role in PLAIN_ROLES
        else role_phrase(role, lang)
        for role, count in Counter(in_book_order(roles)).items()
    ]
    return listed(phrases, lang)
