"""What each kind of frame asks of a clause, besides having the right words."""

from collections.abc import Callable

from zodiac_ref.language.grammar.clause import Clause
from zodiac_ref.language.grammar.frames import MODIFIERS
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, ARMED, BEFORE_UNKNOWN, POLLING, TICKING
from zodiac_ref.language.grammar.rewrite import tags_in
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import VERB

_LIGHT_VERBS = tags_in("LIGHT")
_GUESSING = ("guess", "right", "wrong", "defuse", "explode", "say")
_BYSTANDERS = ("me", "we", "moderator", "people", "someone", "nobody", "them", "suffix")


def fits(kind: str, clause: Clause) -> bool:
    if kind in OWNERS and "lost" in clause.words and "ability" not in clause.words:
        return clause.is_aimed  # "wasted their shot on Zodiac"
    return kind not in _FITS or _FITS[kind](clause)


def has_unknown_verb(clause: Clause) -> bool:
    """An unknown word stands where the verb would, or makes a light verb another one: «حرف زد» is no shot."""
    first = clause.items[0]
    if not clause.has_verb and not clause.is_persian and len(clause.groups) > 1 and first.tag == "who":
        return bool(first.features & BEFORE_UNKNOWN) and not first.case
    content = [word for tag, word in clause.words.items() if tag not in MODIFIERS]
    if not content or any(word.tag not in _LIGHT_VERBS for word in content):
        return False
    if "hit" in clause.words and any(place > clause.pivot and group[0].case == "to" for place, group in clause.groups):
        return False
    return any(word.features & (AFTER_UNKNOWN if word.is_persian else BEFORE_UNKNOWN) for word in content)


def is_chat(clause: Clause) -> bool:
    """Whether it is about nobody in the game, and can be nothing that the rules know."""
    strange = has_unknown_verb(clause)
    for mention in clause.mentions:
        is_bystander = mention.value in _BYSTANDERS or (mention.value == "him" and (strange or clause.has("choose")))
        miscounted = mention.value == "people" and mention.features & AFTER_UNKNOWN and mention.features & POLLING
        if mention.role or miscounted or not is_bystander:
            return False
    if {"him", "me"} <= {mention.value for mention in clause.mentions}:
        return False
    is_handshake = clause.has("shake") and (clause.has("give") or not clause.words["shake"].is_persian)
    is_shot = (clause.has("hit") and not strange) or (clause.has("use") and clause.features & ARMED)
    is_counted = any("amount" in word.marks for word in clause.words.values())
    is_one_more = is_counted or clause.has("again", "nth") or (clause.has("ord") and clause.has("want", "choose"))
    return not (is_handshake or is_shot or is_one_more)


def _shoot(clause: Clause) -> bool:
    if clause.has("shoot", "bullet", "hit"):
        return True
    if clause.has("put"):
        return bool(clause.mentions) and not clause.is_aimed  # "drops him with the gun"
    return bool(clause.mentions) or clause.has("air", "double", "use", "aim")


def _give(clause: Clause) -> bool:
    of_the_gunner = clause.features & ARMED or any(each.role == "gunner" for each in clause.mentions)
    if (
        not clause.has("gun", "live", "blank", "arm")
        and not of_the_gunner
        and (clause.is_aimed or not clause.has("have"))
    ):
        return False
    if clause.has("put") and not clause.has("bullet"):
        return clause.is_aimed
    if clause.has("gun", "bullet", "arm", "arrow", *_LIGHT_VERBS - {"be"}):
        return True
    # "Real" or "fake" alone is a gun only when it goes to somebody.
    return not clause.mentions or any(each.case or "after-ro" in each.marks for each in clause.mentions)


def _act(clause: Clause) -> bool:
    mentions = clause.mentions
    if len(mentions) == 1 and mentions[0].value in ("suffix", "self"):
        return clause.has("choose", "aim", "arrow", "take") or (clause.has("give") and clause.is_aimed)
    if not any(each.role or each.name or each.value == "self" for each in mentions):
        return clause.has("choose", "aim", "arrow", "use", "pass", "ability") or bool(clause.features & ARMED)
    if clause.has("take") and any(each.case == "from" for each in mentions) and clause.features & ARMED:
        return False  # «تفنگی که از تفنگدار گرفت»
    if clause.has("say"):
        return any(each.role in OWNERS["act"] for each in mentions) and all(each.value != "me" for each in mentions[1:])
    return True


def _one_number(clause: Clause) -> bool:
    return clause.numbers("num", "code") <= 1


def _names_a_target(clause: Clause) -> bool:
    has_an_object = clause.has("choose") and any(each.role and each.case == "ra" for each in clause.mentions)
    return has_an_object or (len(clause.groups) > 1 and clause.mentions[0].role == "bomber")


def _guess(clause: Clause) -> bool:
    is_aimed = clause.is_aimed or _names_a_target(clause) or any("after-ro" in each.marks for each in clause.mentions)
    is_planting = (clause.has("bomb") or clause.numbers("code")) and is_aimed and not clause.has(*_GUESSING)
    return _one_number(clause) and bool(clause.items[0].features & TICKING) and not is_planting


def _bomb(clause: Clause) -> bool:
    goes_on_him = clause.has("go") and any(each.case == "on" or "after-ro" in each.marks for each in clause.mentions)
    return _one_number(clause) and (clause.has("bomb", "put") or _names_a_target(clause) or goes_on_him)


def _code(clause: Clause) -> bool:
    by_the_bomber = all(each.case or each.role in ("", *OWNERS["bomb"]) for each in clause.mentions)
    has_an_object = any(each.case == "ra" and each.role for each in clause.mentions)
    return _one_number(clause) and by_the_bomber and not has_an_object


def _step_in(clause: Clause) -> bool:
    if not clause.has("stepin", "decline"):
        by_guard = any(mention.role == "bodyguard" for mention in clause.mentions)
        return by_guard and clause.value("go") != "away" and len(clause.groups) <= 1 + clause.has("bomb")
    has_guessed = clause.has("guess") and clause.words["guess"].features & VERB
    return not has_guessed or clause.has("want", "accept", "infinitive", "try")


def _stock(clause: Clause) -> bool:
    is_counted = any("amount" in word.marks for word in clause.words.values())
    if clause.has("want") or (clause.has("out") and not is_counted and not clause.has("selfsave")):
        return False
    return clause.value("win") == "end" if clause.has("win") else not clause.is_aimed


def _out(clause: Clause) -> bool:
    if clause.is_aimed or any(mention.case == "by" and mention.role for mention in clause.mentions):
        return False
    return clause.has("out") or (clause.value("go") == "away" and not (clause.mentions and clause.mentions[0].case))


def _voted_out(clause: Clause) -> bool:
    if not clause.has("out", "votedout"):
        return _goes_by_vote(clause) and clause.value("go") == "away"
    return not (clause.has("out") and clause.has("vote")) or (not clause.numbers("vote") and _counts_fit(clause))


def _goes_by_vote(clause: Clause) -> bool:
    """«با رأی رفت»."""
    return clause.has("go") and clause.has("vote") and not clause.numbers("vote") and not clause.has("defence")


def _votes(clause: Clause) -> bool:
    if clause.has("out") and clause.has("vote"):
        return bool(clause.numbers("vote")) and _counts_fit(clause)
    if clause.mentions and clause.mentions[0].case == "between":
        return not clause.numbers("vote", "num")
    is_ballot = len(clause.groups) > 1 and all(item.number is None for item in clause.items)
    is_cast = clause.has_verb and not clause.has("be")
    return not _goes_by_vote(clause) and _counts_fit(clause) and (is_cast or not is_ballot)


def _counts_fit(clause: Clause) -> bool:
    """One count is for one group of players; several are for one player each."""
    counts = clause.numbers("vote", "num")
    groups = [group for _, group in clause.groups if group[0].value not in ("moderator", "suffix", "we")]
    if not groups or not counts:
        return not groups or clause.has("vote", "tie")
    if len(groups) == 1:
        return counts in (1, len(groups[0])) or groups[0][0].value in ("people", "defendant", "them")
    return counts == len(groups) and clause.has("versus")


def _shake(clause: Clause) -> bool:
    if clause.words["shake"].is_persian and not clause.has("give", "take", "eachother", "chaos"):
        return sum("weak" not in mention.marks for mention in clause.mentions) > 1
    return sum(mention.value not in ("moderator", "suffix") for mention in clause.mentions) <= 2


_FITS: dict[str, Callable[[Clause], bool]] = {
    "shoot": _shoot,
    "give": _give,
    "act": _act,
    "bomb": _bomb,
    "guess": _guess,
    "code": _code,
    "stepin": _step_in,
    "stock": _stock,
    "out": _out,
    "votedout": _voted_out,
    "votes": _votes,
    "tie": _counts_fit,
    "shake": _shake,
    "remain": lambda clause: clause.has("chaos") or not clause.has("go"),
}
