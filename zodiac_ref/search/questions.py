"""Answers a question about the rules, and knows when it has no answer."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from zodiac_ref.engine.cast import ROLES, Role
from zodiac_ref.language.inflect import PARTICIPLE, PAST, PERSIAN, PLURAL, VERB
from zodiac_ref.language.lexer import Token
from zodiac_ref.rulebook.advice import advice
from zodiac_ref.rulebook.casts import published_cast, variant_for
from zodiac_ref.rulebook.rules import HOW_TO_PLAY
from zodiac_ref.search.glossary import term_asked
from zodiac_ref.search.index import UNCOVERED, index
from zodiac_ref.search.links import is_link
from zodiac_ref.search.named import named_entries
from zodiac_ref.search.query import Query, read
from zodiac_ref.search.ranking import Match, rank
from zodiac_ref.search.terms import all_terms, is_player, kinds, terms_of

_RUNNERS_UP = 3
_LEANING = 0.25  # what the reader's certainty of a rule adds to its score
_SHARE_OF_BEST = 0.8  # what a runner-up must score
# The fit that an answer needs, and what a word that the rulebook never uses weighs against it. Both are
# high where the game's words may have their everyday sense: "how many shots are in a latte?".
_LEAST_FIT = 0.44
_UNKNOWN_WEIGHT = 0.3
_LEAST_FIT_IN_DOUBT = 0.52
_UNKNOWN_WEIGHT_IN_DOUBT = 1.5
_PLAINLY_THE_GAME = 3  # words of the game
_DATES = frozenset(("lastnight", "tonight", "tomorrow"))
_ANOTHER_SCENARIO = ("foreign", "power")
_COMPARED_WITHIN = 3  # tokens, as in "like in the Godfather"
_ROLE_TERMS = tuple(f"role.{role}" for role in ROLES if role is not Role.CITIZEN)
_CAST_RULES = ("setup-cast", "setup-other-counts")
_HEAD_COUNTS = range(6, 31)  # a smaller number counts the Mafia or the Citizens
_ENTRYS_OWN_ROLE = 0.95  # the presence of a role that most of an entry's phrases name


class Answer(NamedTuple):
    ids: tuple[str, ...]  # the answer, then the runners-up
    confident: bool  # if not, the ids are only the nearest entries, and there may be none
    player_count: int | None = None  # when the question is which cast to play with that many
    card: Role | None = None  # when it is how to play that role


def answer(text: str, leanings: Mapping[str, float] = MappingProxyType({}), is_asked: bool = False) -> Answer:
    """The reader may give each rule's probability as `leanings`, and vouch that the text `is_asked` about the rules."""
    if named := named_entries(text):
        return Answer(tuple(named), True)
    query = read(text)
    if term := term_asked(text, query):
        return Answer(term, True)
    is_asked &= not query.terms.keys() <= kinds().asking  # a bare "who is it?" asks about no rule
    found = rank(query) if is_asked or _is_about_the_game(query) else []
    weighed = (Match(each.id, each.score + _LEANING * leanings.get(each.id, 0)) for each in found)
    matches = sorted(weighed, key=lambda match: -match.score)[: 1 + _RUNNERS_UP]
    if not matches or matches[0].id == UNCOVERED:
        return Answer((), False)
    best = matches[0]
    ids = tuple(match.id for match in matches if match.score >= _SHARE_OF_BEST * best.score and match.id != UNCOVERED)
    fits = _fits(query, best) and not _is_about_another_role(query, best) and not _misses_the_point(query, best)
    if best.id == HOW_TO_PLAY and (role := _role_to_play(query)):
        return Answer(advice(role, "en", variant_for()).abilities[0].rules, True, card=role)
    count = _player_count(query) if best.id in _CAST_RULES else None
    if count and count != len(published_cast()):
        return Answer(tuple(dict.fromkeys((_CAST_RULES[-1], *ids))), fits, count)
    return Answer(ids, fits and (is_asked or _asks_about_a_rule(query)))


def _role_to_play(query: Query) -> Role | None:
    """Not Zodiac, which is also the name of the game."""
    return next((role for role in ROLES if role is not Role.ZODIAC and f"role.{role}" in query.terms), None)


def _player_count(query: Query) -> int | None:
    """In "we are 10, not 12", the one that is not the published count."""
    numbers = (term.removeprefix("num.") for term in all_terms(query.tokens) if term.startswith("num."))
    counts = [int(number) for number in numbers if int(number) in _HEAD_COUNTS]
    return min(counts, key=len(published_cast()).__eq__, default=None)


def _is_about_the_game(query: Query) -> bool:
    if _is_about_something_else(query) or _is_about_another_scenario(query):
        return False
    terms = query.terms.keys() - query.guessed
    if terms & kinds().telling or query.terms.keys() & kinds().own:
        return True
    return len(terms & kinds().suggestive) > 1 + query.unknown_words


def _is_about_something_else(query: Query) -> bool:
    """Dinner may come up beside a question that is plainly about the game. Advice is never a rule."""
    tags = [token.tag for token in query.point]
    if "advice" in tags:
        return True
    is_subject = "elsewhere" in tags and "like" not in tags[: tags.index("elsewhere")]
    return is_subject and _game_words(query) < _PLAINLY_THE_GAME


def _game_words(query: Query) -> int:
    return len({token.concept for token in query.tokens if kinds().telling.intersection(terms_of(token))})


def _is_about_another_scenario(query: Query) -> bool:
    """It may be named for comparison, and the rules speak of its cards, to say that they are not used."""
    if "card" in query.terms:
        return False
    # Finglish blurs short verbs: "bokhore" may be read as «بخره», another scenario's purchase.
    tags = [token.tag for token in query.tokens if token.features & (PERSIAN | VERB) != PERSIAN | VERB]
    return any(
        tag in _ANOTHER_SCENARIO
        and "like" not in tags[max(place - _COMPARED_WITHIN, 0) : place]
        and "here" not in tags[place:]
        for place, tag in enumerate(tags)
    )


def _is_about_another_role(query: Query, match: Match) -> bool:
    """Al Capone's armor is no answer to a question about the Detective's."""
    position = index().ids.index(match.id)
    presence = {role: index().presence[role].get(position, 0) for role in _ROLE_TERMS}
    asked = [amount for role, amount in presence.items() if role in query.terms]
    return bool(asked) and not any(asked) and max(presence.values()) >= _ENTRYS_OWN_ROLE


def _misses_the_point(query: Query, match: Match) -> bool:
    """Nor is the Detective's own rule: of a short question, it must have the one thing asked about."""
    position = index().ids.index(match.id)
    asked = [term for term in query.terms if not (is_link(term) or is_player(term) or term in kinds().light)]
    if len(asked) != 1 or asked[0] not in kinds().telling:
        return False
    return not any(position in index().presence.get(term, ()) for term in (*asked, *kinds().finds.get(asked[0], ())))


def _asks_about_a_rule(query: Query) -> bool:
    """A bare topic does. A report of what happened does not, nor does "who is the Mafia?"."""
    tags = {token.tag for token in query.tokens}
    topics = {term for term in query.terms if not (is_link(term) or is_player(term) or term in kinds().vague)}
    if tags & _DATES and query.terms.keys() & kinds().telling <= {"moderator"} and topics <= kinds().gossip:
        return False
    if not _game_words(query) and any(map(_narrates, query.point)):
        return False
    if not topics:
        return "name" not in tags and not tags.isdisjoint(kinds().describing)
    if tags & kinds().asking or any(token.concept in ("be", "have") for token in query.point[:1]):
        return True
    return bool(topics - kinds().moves) and not any(map(_narrates, query.point))


def _narrates(token: Token) -> bool:
    """Topics are named with participles, and with Persian infinitives, which are spelt as past plurals."""
    is_past_verb = token.features & (PAST | VERB | PLURAL | PARTICIPLE) == PAST | VERB
    return is_past_verb or token.tag == "name" or token.concept == "be.past"


def _fits(query: Query, match: Match) -> bool:
    """Whether the score is enough, less for each word that the rulebook knows nothing of."""
    is_the_game = _game_words(query) > 1 or not kinds().own.isdisjoint(query.terms)
    least, each = (_LEAST_FIT, _UNKNOWN_WEIGHT) if is_the_game else (_LEAST_FIT_IN_DOUBT, _UNKNOWN_WEIGHT_IN_DOUBT)
    total = sum(query.terms.values())
    return match.score * total / (total + each * query.unknown_words) >= least
