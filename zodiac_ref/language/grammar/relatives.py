"""Takes relative clauses out of the sentence, and hangs each on the mention that it describes."""

from zodiac_ref.language.grammar.items import PASSIVE, Item
from zodiac_ref.language.grammar.rewrite import Rule, drop, into, tags_in
from zodiac_ref.language.inflect import GERUND, PARTICIPLE, PAST

_EDGES = tags_in("EDGE|and|before|after|until")
_PREDICATES = tags_in("ACT|LIGHT|out|left|lacks|shake|pass")
_LINKS = ("relative", "ke", "which", "that")
_KNOWN_BY = (
    ({"defuse"}, "bodyguard"),
    ({"bomb", "put"}, "bomber"),
    ({"gun", "give"}, "gunner"),
    ({"ability", "take"}, "magician"),
    ({"block"}, "magician"),
    ({"save"}, "doctor"),
    ({"check"}, "detective"),
    ({"recruit"}, "ocean"),
)
_BEFORE_LINK = ("comma", "open", "too")
_FURTHEST_HEAD = 5
_MODALS = ("want", "can", "try")


def _describe(head: Item, words: list[Item]) -> Item:
    pronoun = head.relative_pronoun()
    for word in words:
        if word.tag == "who" and word.value in ("suffix", "him") and word.is_persian:
            word.head = head
            pronoun.marks = ("weak",)
    is_resumed = any(word.head is head and "weak" not in word.marks for word in words)
    head.clauses += (words if is_resumed else [pronoun, *words],)
    head.marks += ("described",)
    return head


def _participle_first(span: list[Item]) -> list[Item] | None:
    """ "The blocked Bodyguard"."""
    verb, head = span[-2], span[-1]
    if not verb.features & PARTICIPLE or verb.is_persian or head.marks:
        return None
    verb.features |= PASSIVE
    return [*span[:-2], _describe(head, [verb])]


def _participle_after(span: list[Item]) -> list[Item] | None:
    """«محافظِ بسته‌شده را», and "the Doctor (blocked)"."""
    words = [item for item in span[1:] if item.tag not in ("open", "close", "comma", "is")]
    if len(words) == 1 and span[1].tag != "open" and not words[0].features & PARTICIPLE:
        return None
    words[0].features |= PASSIVE
    return [_describe(span[0], words)]


def _by_phrase(span: list[Item]) -> list[Item] | None:
    """ "The player shot by the Mafia"."""
    verb = next(item for item in span[1:] if item.tag != "comma")
    agent = next(item for item in reversed(span) if item.tag == "who")
    if not verb.features & PARTICIPLE or agent.case != "by" or verb.features & PASSIVE:
        return None
    return _participle_after(span)


def _his_target(span: list[Item]) -> list[Item] | None:
    """ "The Mafia's target" is whoever the Mafia act on."""
    owner, head = span
    if owner.is_persian:
        head, owner = span
    if (
        "target" not in head.marks
        or not owner.role
        or owner.case not in ("s", "ra", "")
        or owner.case + head.case == ""
    ):
        return None
    head.case, owner.case = (head.case or owner.case).replace("s", ""), ""
    return [_describe(head, [owner, head.beside("aim")])]


def _was_his_target(span: list[Item]) -> list[Item] | None:
    """«هدفِ زودیاک بود» is "Zodiac aimed at him"."""
    target, owner, verb = span
    if "target" not in target.marks or not target.is_persian or not owner.role or owner.case:
        return None
    owner.case = "by"
    verb.features |= PASSIVE
    return [owner, verb.retagged("aim")]


def _with_thing(span: list[Item]) -> list[Item] | None:
    """ "The player with the bomb"."""
    holds = span[1].tag == "with" or span[1].features & GERUND
    if span[0].value != "someone" and not (holds and span[-1].tag == "bomb") and span[1].tag == "with":
        return None
    things = [item for item in span[2:] if item.tag != "the"]
    return [_describe(span[0], [span[1].beside("have"), *things])] if holds and not span[1].is_persian else None


def _holder_of(span: list[Item]) -> list[Item] | None:
    """«صاحبِ تیر جنگی»."""
    return [_describe(span[0], [span[0].beside("have"), *span[1:]])] if span[0].value == "holder" else None


def _silent_link(span: list[Item]) -> list[Item] | None:
    """ "The player the Doctor saved"."""
    head, subject = span
    if head.value != "someone" or head.is_persian or subject.case or not subject.role or "the" not in head.marks:
        return None
    return [head, head.beside("relative"), subject]


def _cleft(span: list[Item]) -> list[Item] | None:
    """ "It was the Doctor the Magician blocked"."""
    both_definite = all(
        "the" in mention.marks or mention.role in ("zodiac", "ocean", "al-capone") or mention.value == "him"
        for mention in span
    )
    return [span[0], span[0].beside("relative"), span[1]] if both_definite and not span[0].is_persian else None


def _named_again(span: list[Item]) -> list[Item]:
    """ "His target is the Doctor, who is blocked"."""
    subject = span[-1].beside("who", "role" if span[0].role else "him")
    subject.role = span[0].role
    return [*span[:-1], subject]


ADJECTIVE_RULES = (
    Rule("who is? gun|bullet? is? live|blank", _holder_of),
    Rule("DET|ACT|to|on|stop block|save|bomb|arm who", _participle_first),
    Rule("[ who is? block|save become? ] ra|ro", _participle_after),
    Rule("who open block|save close", _participle_after),
)

RELATIVE_RULES = (
    Rule("[ who then comma relative ] be", _named_again),
    Rule("!who|comma|open [ relative ]", into("what")),
    Rule("!who comma [ relative ]", into("what")),
    Rule("[ relative ] be|become|does|will|go|have? win|left|remain|alive|effect", into("what")),
    Rule("[ relative ] be|become|does|will|go? out|votedout who? query", into("what")),
    Rule(
        "relative out|go|become|will",
        lambda span: None if span[1].features & PAST else [span[0].retagged("what"), span[1]],
    ),
    Rule("[ relative ] does who", into("what")),
    Rule("relative [ then ]", drop),
    Rule("it be not who relative|that", lambda span: [span[3], span[2]]),
    Rule("[ it be who relative|that ] !who", lambda span: [span[2]] if span[2].role or span[2].name else None),
    Rule("[ it be ] who relative|that|who", drop),
    Rule("EDGE [ who who ] ACT EDGE", _cleft),
    Rule("who who", _his_target),
    Rule("who [ who who ]", _his_target),
    Rule(
        "[ who comma have DET? live|blank? gun|bomb|live|blank comma ] ACT",
        lambda span: _with_thing([span[0], *span[2:-1]]),
    ),
    Rule("who who be", _was_his_target),
    Rule("who with|have DET? live|blank? gun|bomb|live|blank", _with_thing),
    Rule("[ who who ] ACT|give", _silent_link),
    Rule("who comma? ACT who comma?", _by_phrase),
)


def extract_relatives(items: list[Item]) -> None:
    for link in range(len(items) - 2, 0, -1):
        head = _head(items, link) if items[link].tag in _LINKS else None
        end = _clause_end(items, link + 1) if head else 0
        if head is None or end <= link + 1:
            continue
        words = items[link + 1 : end]
        if role := _role_described(head, words):
            head.role, head.marks = role, ("described",)
            head.value = head.value if head.value in ("me", "name") else "role"
        elif [word.tag for word in words] == ["be", "who"] and words[1].value == "someone" and words[1].clauses:
            for clause in words[1].clauses:  # "who was the Mafia's target"
                _describe(head, clause[1:])
        else:
            _describe(head, words)
        if items[end].tag in ("ra", "ro"):
            head.case = "ra"
        closes = items[end].tag == "close" or (items[end].tag == "comma" and items[end + 1].tag in _PREDICATES)
        del items[link - (items[link - 1].tag in _BEFORE_LINK) : end + closes]


def _head(items: list[Item], link: int) -> Item | None:
    """The mention right before the link, or in Persian a «کسی» that waits for its clause until after the verb."""
    before = items[link - 1]
    if before.tag in _BEFORE_LINK and items[link].tag != "that":
        before = items[link - 2]
    if before.tag == "who":
        return before
    for item in reversed(
        items[max(link - _FURTHEST_HEAD, 0) : link] if items[link].tag == "ke" and before.is_verb else []
    ):
        if item.tag in _EDGES:
            break
        is_open = (item.value == "someone" and not item.role) or (item.role == "citizen" and "same" in item.marks)
        if is_open and item.case and not item.clauses:
            return item
    return None


def _role_described(head: Item, words: list[Item]) -> str:
    """ "The one who heals people" is the Doctor."""
    particular = any(word.tag == "who" and word.value not in ("people", "someone", "moderator") for word in words)
    if (
        head.role not in ("", "town", "citizen")
        or particular
        or any(word.features & (PAST | PASSIVE) for word in words)
    ):
        return ""
    tags = {word.tag for word in words}
    if not tags.isdisjoint(("become", "eat", "not")):
        return ""
    if any(word.tag == "bullet" and word.number == 2 for word in words):
        return "professional"
    return next((role for needs, role in _KNOWN_BY if needs <= tags), "")


def _clause_end(items: list[Item], start: int) -> int:
    """A Persian clause ends at its verb, and an English one before the next verb or after its object."""
    verb_seen, has_subject, objects = False, False, 0
    for index in range(start, len(items)):
        item = items[index]
        joins_agents = (
            item.tag == "and"
            and items[index - 1].case == "by"
            and items[index + 1].tag == "who"
            and items[index + 2].tag in _EDGES
        )
        if joins_agents:
            return index + 2
        if item.tag in _EDGES:
            return index
        if item.is_persian and item.is_verb and item.tag not in _MODALS:
            following = items[index + 1]
            return index + 1 + (following.value == "suffix" or (following.tag == "out" and item.tag == "go"))
        is_owned = index == start and items[start - 1].tag == "which" and not item.is_verb  # "whose save"
        if item.tag in _PREDICATES and not items[start - 1].is_persian and not is_owned:
            if verb_seen and (item.is_verb or item.tag == "be") and item.tag != "bomb":
                return index
            verb_seen = True
        elif item.tag == "who" and not verb_seen:
            has_subject = True
        elif item.tag == "who":
            objects += not item.case
            if objects + has_subject > 1:
                return index
    return len(items) - 1
