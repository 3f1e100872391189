"""Joins a follow-up's facts to those of the line before."""

from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.language.facts import Fact, Facts, in_order
from zodiac_ref.language.kinds import DAY, DROP, GAME_QUESTIONS, NIGHT, SPENT

_GUESSES = ("guesses-right", "guesses-wrong", "guesses-number")
_ONE_FOR_EACH_PLAYER = ("left", "already-out", "picked-before", "first-votes", "exit-votes", "defendants", "tie")
_RIVALS = {"declines": "steps-in", "last-night": "night", "has-blank-gun": "has-live-gun"}
_RIVALS |= dict.fromkeys(_GUESSES, "guess") | dict.fromkeys(GAME_QUESTIONS, "question")
_RIVALS |= {kind: kind[:-2] for kind in SPENT}


def followed_up(before: Facts, line: Facts) -> Facts:
    """A new fact takes the place of the old one about the same thing."""
    added = [fact for fact in line if fact.mark != DROP and fact.kind != "more"]
    gone = {_subject(fact) for fact in line if fact.mark == DROP}
    if any(fact.kind in NIGHT or fact.kind in DAY for fact in added):
        gone.add("question")
    facts = [fact for fact in before if _subject(fact) not in gone and not _is_overtaken(fact, added)]
    for fact in added:
        place = next((place for place, old in enumerate(facts) if _subject(old) == _subject(fact)), None)
        if place is None:
            facts.append(fact)
        elif fact.kind == "bomb" and facts[place].kind == "bomb-code" and fact.args[1] != "nobody":
            facts[place] = Fact("bomb-code", (*fact.args, facts[place].args[2]), fact.mark)
        else:
            facts[place] = fact
    return in_order(facts)


def _subject(fact: Fact) -> Ability | str | tuple[str, str]:
    if fact.kind in _ONE_FOR_EACH_PLAYER:
        return fact.kind, fact.args[0]
    return fact.ability or _RIVALS.get(fact.kind, fact.kind)


def _is_overtaken(fact: Fact, added: list[Fact]) -> bool:
    """Who guesses the code hangs on whether the Bodyguard steps in."""
    kinds = {each.kind for each in added}
    if fact.kind in _GUESSES:
        return ("declines" if fact.args[0] == Role.BODYGUARD else "steps-in") in kinds
    return fact.kind in ("steps-in", "declines") and not kinds.isdisjoint(_GUESSES)
