"""Turns tokens into items, and deals with the words that the vocabulary does not know."""

from collections import Counter
from collections.abc import Iterator

from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, ARMED, BEFORE_UNKNOWN, NEAR_UNKNOWN, POLLING, TICKING, Item
from zodiac_ref.language.grammar.rewrite import tags_in
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PAST, PERSIAN, VERB
from zodiac_ref.language.lexer import MENDED, Token
from zodiac_ref.language.trouble import Unclear

_ROLES = tags_in("ROLE")
_THINGS = tags_in("THING")
_BEFORE_A_NAME = tags_in("ACT|to|on|by|ro")
_AFTER_A_NAME = tags_in("ACT|ra|ro|become|have")
_BOMB_WORDS = frozenset(("bomb", "code", "guess", "defuse", "explode", "stepin"))
_GUN_WORDS = frozenset(("gun", "live", "blank", "arm", "holder"))
_VOTE_WORDS = frozenset(("vote", "voting", "ballot", "defence", "defendant", "tie", "hands"))
# A word that is one slip from one of these is more likely a word of its own.
_NOT_WORTH_MENDING = tags_in(
    "power|expel|report|believe|accuse|regret|forget|accept|effect|someone|teammate|moderator|"
    "win|lost|use|need|pass|make|put|take|go|say|have|want|try|aim|arm|decline|air|"
    "backfire|tie|lot|out|remain|alive|lacks"
)
_COUNTING_WORDS = _VOTE_WORDS | tags_in("remain|left|alive|chaos|win|shake|already|again")
_COUNTABLE = tags_in("ROLE|THING|night|times|people|someone|th")
_SUBJECT_OF_WEAK = {
    "blank": ("gun",),
    "live": ("gun", "role.gunner", "blank", "arm", "bullet"),
    "recruit": ("role.ocean",),
}
# The commonest words, which need none of the checks.
_PLAIN_WORDS = tags_in("role|side|the|comma|and|shoot|hit|save|block|check|do|ra|ro")
_VALUE_FEATURES = {"past": PAST, "first": FIRST_PERSON, "not": NEGATED}
# An unknown word is the object of one of these before it, and the host of one of these after it.
_LEAN_FORWARD = tags_in("PREP|before|after|until|without|instead|own|another|last|all")
_LEAN_BACK = frozenset(("ra", "suffix", "is", "am", "s"))


def words_as_items(tokens: list[Token]) -> list[Item]:
    """The known words, between two stops. An unknown word leaves only a mark on its neighbours."""
    tags = {token.tag for token in tokens}
    names = _evident_names(tokens) if "unknown" in tags else set()
    about_bomb = not tags.isdisjoint(_BOMB_WORDS) and any(each.tag in _BOMB_WORDS and not each.value for each in tokens)
    about_votes = not tags.isdisjoint(_VOTE_WORDS) or tags >= {"round", "ord"}
    topics = ARMED * (not tags.isdisjoint(_GUN_WORDS)) | POLLING * about_votes | TICKING * about_bomb
    items = [Item("stop")]
    unknown, after_filler = 0, False
    for tag, value, features, start, end in _with_kin(tokens) if "kin" in tags else tokens:
        if tag in _PLAIN_WORDS and not (unknown or after_filler):
            items.append(Item(tag, value, features | topics, start, end))
            continue
        if features & MENDED and tag in _NOT_WORTH_MENDING:
            tag = "unknown"
        if tag in ("foreign", "power") and items[-1].tag == "like":
            continue  # named only for comparison
        if tag in ("foreign", "power"):
            raise Unclear(f"other-{tag}", Item(tag, value, features, start, end), value)
        if tag == "unknown" and value.removesuffix("و") in names - {value}:
            items += [
                Item("name", value[:-1], features, start, end - 1),
                Item("ra", "", features, end - 1, end),
            ]
        elif (
            (tag == "unknown" and value not in names)
            or (tag == "filler" and value == "word")
            or (value == "weak" and not _has_its_game_sense(tag, tokens, about_bomb))
        ):
            while not unknown and _leans_forward(items, tags):
                items.pop()
            items[-1].features |= BEFORE_UNKNOWN
            unknown = AFTER_UNKNOWN
        elif (tag in _LEAN_BACK or (tag == "ro" and items[-1].tag in _ROLES)) and (
            unknown or (after_filler and tag not in ("ra", "ro"))
        ):
            continue
        elif (tag, value) == ("filler", "another") and _is_indefinite(items):
            items.append(Item("another", "", features | topics, start, end))
        elif tag != "filler" and (about_bomb or tag not in ("right", "wrong") or features & VERB or value == "verb"):
            items.append(_item(Token(tag, value, features | unknown | topics, start, end)))
            unknown = 0
        after_filler = tag == "filler"
    if "num" in tags and not about_bomb and tags.isdisjoint(_COUNTING_WORDS):
        items = [item for place, item in enumerate(items) if not _counts_something_else(items, place)]
    return [*items, Item("stop", "", 0, items[-1].end, items[-1].end)]


def _is_indefinite(items: list[Item]) -> bool:
    """«دیگه» is "another" after «یه شهروند», and elsewhere only a particle."""
    return (
        len(items) > 2
        and (items[-1].value in ("citizen", "town") or items[-1].tag in _THINGS)
        and (items[-2].tag == "a" or items[-2].number == 1)
    )


def _has_its_game_sense(tag: str, tokens: list[Token], about_bomb: bool) -> bool:
    """A word that the vocabulary calls weak is an everyday one, unless the text is on its subject."""
    return (
        about_bomb if tag in ("stepin", "decline") else any(token.concept in _SUBJECT_OF_WEAK[tag] for token in tokens)
    )


def _counts_something_else(items: list[Item], place: int) -> bool:
    """ "Eleven o'clock", «قسمت ۳»: a number that belongs to an unknown word, where nothing in the game is counted."""
    item = items[place]
    if item.tag != "num" or not item.features & NEAR_UNKNOWN or items[place - 1].tag in ("night", "n", "seat"):
        return False
    counts_the_next = place + 1 < len(items) and items[place + 1].tag in _COUNTABLE
    return bool(item.features & BEFORE_UNKNOWN) or not counts_the_next


def _leans_forward(items: list[Item], tags: set[str]) -> bool:
    last = items[-1]
    if last.tag in ("live", "blank"):
        return not last.is_persian and tags.isdisjoint(("gun", "bullet", "arm"))  # "in real life"
    if last.tag in ("that", "the") and last.is_persian:
        return items[-2].tag == "in"  # «تو اون قسمت»
    return last.tag in _LEAN_FORWARD or (last.tag == "no" and items[-2].tag not in _ROLES)


def _with_kin(tokens: list[Token]) -> Iterator[Token]:
    """ "My sister" is a player where the words around make her one, and is otherwise only addressed."""
    tokens = [token for index, token in enumerate(tokens) if not _makes_kin_mine(tokens, index)]
    for index, token in enumerate(tokens):
        if token.tag != "kin":
            yield token
            continue
        before = tokens[index - 1].tag if index else "stop"
        after = next((later.tag for later in tokens[index + 1 : index + 3] if later.tag != "filler"), "stop")
        if after == "name":
            continue
        plays = (
            before in _BEFORE_A_NAME
            or before in ("his", "and")
            or after in _AFTER_A_NAME
            or after in ("be", "ke", "with", "open", *_ROLES)
        )
        yield token._replace(tag="name") if plays else token._replace(tag="filler", value="word")


def _makes_kin_mine(tokens: list[Token], index: int) -> bool:
    """The ending of «داییم محافظه»."""
    tags = [token.tag for token in tokens[max(index - 1, 0) : index + 3]]
    return tags == ["kin", "am", "role", "is"]


def _item(token: Token) -> Item:
    item = Item(*token)
    if token.tag in ("num", "ord", "count"):
        item.number = int(token.value)
    elif token.tag in ("unknown", "who"):
        item.tag = "name" if token.tag == "unknown" else "relative"
    elif token.tag in ("be", "does", "have"):
        is_verb = token.features & PERSIAN and token.value != "keep"
        item.features |= _VALUE_FEATURES.get(token.value, 0) | (VERB if is_verb else 0)
    elif token.value and token.tag in ("him", "someone", "self"):
        item.marks = (token.value,)
    return item


def _evident_names(tokens: list[Token]) -> set[str]:
    """The unknown words that are given a role, or that stand twice where a player would."""
    declared: set[str] = set()
    uses: Counter[str] = Counter()
    for index, token in enumerate(tokens):
        if token.tag != "unknown":
            continue
        before = tokens[index - 1].tag if index else "stop"
        after = [later.tag for later in tokens[index + 1 : index + 5] if later.tag not in ("the", "a")] + [""] * 3
        if index > 1 and before in ("from", "in", "of") and tokens[index - 2].tag == "name":
            continue  # "Priya from payroll"
        said_to_be = after[0] in ("be", "open", "s") and after[1] in _ROLES and after[2] != "s"
        said_in_persian = after[0] == "ke" and after[1] in _ROLES and after[2] in ("is", "be")
        opens_sentence = (
            before in ("stop", "comma", "and") and after[0] in _ROLES and after[1] in ("is", "be", "stop", "comma")
        )
        in_brackets = before == "open" and after[0] == "close" and tokens[index - 2].tag in _ROLES
        is_placed = after[0] in _AFTER_A_NAME | {"ke"} or (index > 1 and tokens[index - 2].tag in _BEFORE_A_NAME)
        in_persian = any(each.features & PERSIAN for each in tokens[index : index + 2])
        has_title = bool(index) and tokens[index - 1].concept == "filler.title" and (is_placed or after[0] in _ROLES)
        if has_title or said_to_be or said_in_persian or in_brackets or (opens_sentence and in_persian):
            declared.add(token.value)
        uses[token.value] += before in _BEFORE_A_NAME or after[0] in _AFTER_A_NAME or opens_sentence
    return declared | {word for word, count in uses.items() if count > 1}
