"""What was only believed, and roles that come out afterwards."""

from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.inflect import NEGATED, PAST

_MAY_BE_REVEALED = ("name", "someone", "suffix", "teammate")
_CLAUSE_ENDS = ("stop", "query", "comma", "but", "then", "and", "so")


def drop_what_was_not_so(items: list[Item]) -> None:
    """Leave out what somebody only believed, and what was not done in «به‌جای اینکه دکتر را بزند»."""
    for index in reversed(range(len(items))):
        item = items[index]
        if item.tag == "believe":
            end = _end_of_belief(items, index)
            before = items[index - 1 - (items[index - 1].tag in ("when", "ke", "relative"))]
            believer = [before] if before.tag == "who" else []
            # The first player of the belief stays, since a later "he" or "him" may mean him.
            players = [each for each in items[index:end] if each.tag == "who" and each.role]
            topic = players[:1] if not believer or not before.role or len(players) > 1 else []
            for mention in topic:
                if mention.value in ("me", "him", "name"):
                    mention.role = ""  # it is only what he was taken for
            for mention in believer + topic:
                mention.marks, mention.case = (
                    (*mention.marks, "described"),
                    "for" if believer and mention in topic else "",
                )
            items[index:end] = [*topic, item.retagged("then")] if topic else []
        elif item.tag == "instead" and item.value == "clause":
            verbs = (later for later in range(index, len(items)) if items[later].is_verb)
            del items[index : next(verbs, index - 1) + 1]


def _end_of_belief(items: list[Item], start: int) -> int:
    for place in range(start + 1, len(items)):
        before = items[place - 1]
        after_verb = (
            place > start + 2 and before.is_persian and (before.is_verb or before.tag == "is") and before.tag != "have"
        )
        if after_verb or items[place].tag in _CLAUSE_ENDS:
            return place
    return len(items) - 1


def apply_revealed_roles(items: list[Item]) -> None:
    """ "I picked my sister, and she is the Doctor", «زدمش، زودیاک بود»: the role belongs to the player before."""
    for index in range(2, len(items) - 2):
        item = items[index]
        if not item.role or item.case:
            continue
        if pretender := _pretender(items, index):
            pretender.role = item.role
        elif _reveals(items, index) and (stranger := _stranger(items[:index])):
            stranger.role, stranger.marks = item.role, ("described",)
            stranger.value = "name" if stranger.name else "member" if item.role == "mafia" else "role"
        else:
            continue
        items[index] = item.beside("the")


def _pretender(items: list[Item], index: int) -> Item | None:
    """The named player whose true role this is: «میگن علی مافیاست ولی دکتره»."""
    before = items[index - 1 - (items[index - 1].tag == "be")]
    after = items[index + 1 + (items[index + 1].tag == "be")]
    if before.tag != "but" or after.tag not in _CLAUSE_ENDS or items[index].value != "role":
        return None
    told = [each for each in items[:index] if each.tag == "who"]
    return told[0] if told and told[0].name and all("described" in each.marks for each in told) else None


def _stranger(earlier: list[Item]) -> Item | None:
    """The latest player, if his role is still open."""
    players = [each for each in reversed(earlier) if each.tag == "who" and not _is_aside(each)]
    if not players:
        return None
    latest, *others = players
    if latest.value in ("suffix", "him") and (named := [each for each in others if each.name and not each.role]):
        return named[0]
    is_unknown = latest.value == "him" and all(each.value in ("me", "someone") for each in others)
    return latest if not latest.role and (is_unknown or latest.value in _MAY_BE_REVEALED) else None


def _is_aside(mention: Item) -> bool:
    """The moderator, or a role that somebody was only taken for."""
    return mention.value == "moderator" or (mention.value == "role" and "described" in mention.marks)


def _reveals(items: list[Item], index: int) -> bool:
    before, item, verb, after = items[index - 1 : index + 3]
    is_clause_end = after.tag in _CLAUSE_ENDS or (before.is_verb and after.is_verb)
    was = verb.tag == "be" and verb.is_persian and verb.features & (PAST | NEGATED) == PAST
    return (item.value == "him" and "described" in item.marks) or (was and is_clause_end and before.tag != "who")
