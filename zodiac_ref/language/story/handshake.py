"""Clauses that say who shakes hands in chaos."""

from zodiac_ref.engine.cast import Role, Side
from zodiac_ref.engine.ending import CHAOS_PLAYERS
from zodiac_ref.engine.situation import Handshake
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.inflect import PLURAL
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.trouble import Unclear


def hear_handshake(facts: Facts, frame: Frame) -> None:
    seating, day = facts.seating, facts.timeline.current.day
    mentions = [mention for mention in frame.targets if mention.value != "moderator" and "weak" not in mention.marks]
    if frame.in_first_person and not any(mention.value in ("me", "we") for mention in mentions):
        mentions.insert(0, frame.items[0].beside("who", "me"))
    was_told = any(isinstance(event, Handshake) for event in day)
    if frame.negated or (was_told and all(mention.value == "them" for mention in mentions)):
        return
    pair = [] if was_told else _completed(facts, frame, mentions, _named(facts, frame, mentions))
    if len(pair) != 2:
        raise Unclear("who-shakes", frame)
    if not seating.roster and not facts.game:
        if facts.timeline.all_actions():
            raise Unclear("head-count", frame)
        if not any(mention.role for mention in mentions) and seating.names.keys().isdisjoint(pair):
            raise Unclear("which-side", frame)
        if len(seating.roles) - len(facts.out) > CHAOS_PLAYERS and (facts.heads or 0) <= CHAOS_PLAYERS:
            seating.roster = [*pair, _third_player(facts, pair)]
            facts.heads = None
    facts.references.heard(pair, ())
    day.append(Handshake(*sorted(pair)))


def _is_one_of_them(mention: Item) -> bool:
    return not mention.role and (mention.value == "someone" or "one-of" in mention.marks)


def _named(facts: Facts, frame: Frame, mentions: list[Item]) -> list[int]:
    """Those whom the clause names, or takes over from the one before."""
    seats = facts.references.seats
    named = seats([mention for mention in mentions if mention.value != "them" and not _is_one_of_them(mention)])
    before = (frame, *facts.before(frame))[-1]
    if not named and frame.link in ("and", "so", "then") and before.has("accuse") and len(before.targets) == 2:
        return seats(before.targets)  # "she trusted Zodiac and shook his hand"
    if len(named) == 1 and mentions[0].case == "with" and before.kind == "shake" and before.negated:
        return named + seats(before.targets[:1])
    return named


def _completed(facts: Facts, frame: Frame, mentions: list[Item], named: list[int]) -> list[int]:
    """Adds whoever is left unsaid, where the three who remain allow only one outcome."""
    roster = facts.seating.roster or []
    town = [seat for seat in roster if facts.seating.side(seat) is Side.TOWN]
    has_two_town = len(town) == 2 and len(roster) == CHAOS_PLAYERS
    if any(map(_is_one_of_them, mentions)):
        return [*named, town[0]] if has_two_town and len(named) == 1 and named[0] not in town else []
    is_mutual = bool(frame.has("eachother") or frame.features & PLURAL)
    if has_two_town and len(named) == 1 and (named[0] in town) == is_mutual:
        return town if is_mutual else [*named, town[0]]
    if has_two_town and [mention.value for mention in mentions] == ["we"]:
        return town
    if len(named) == 1 and len(roster) > 1 and facts.is_role(named[0], Role.ZODIAC):
        return [*named, next(seat for seat in roster if seat != named[0])]
    return named


def _third_player(facts: Facts, pair: list[int]) -> int:
    """Whoever is left out of the handshake, when the text does not list the three."""
    seating = facts.seating
    if not seating.sideless.isdisjoint(pair):
        raise Unclear("which-side")
    spoken_of = [seat for seat in dict.fromkeys(seating.taken + seating.reserved()) if seat not in pair + facts.out]
    if len(spoken_of) == 1:
        return spoken_of[0]
    facts.assume("third-player")
    all_town = all(seating.side(seat) is Side.TOWN for seat in pair)
    return seating.newcomer(Side.MAFIA if all_town else Side.TOWN)
