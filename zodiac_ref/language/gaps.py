"""Fills in what a reading leaves unsaid, in the least surprising way, or names the fact that is missing."""

from zodiac_ref.engine.cast import SIDE_OF, Ability, Role, Side
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.facts import Fact, Facts, Reading, Unclear, act, in_order, ranked, renamed, role_of
from zodiac_ref.language.kinds import CITIZEN, DAY, HELD, MARKERS, MAYBE, MEMBER, NIGHT, NOBODY, SHOT_OF, TEAM, UNKNOWN

_NOON = ("steps-in", "declines", "guesses-right", "guesses-wrong", "guesses-number")
_VOTES = ("first-votes", "exit-votes", "tie", "ballot", "voted-out", "lot-drawn")
_ONE_OF_EACH_KIND = (CITIZEN, Role.BOMBER.value, Role.AL_CAPONE.value, Role.ZODIAC.value)
_HEAD_COUNTS = ("left", "town-players", "mafia-players")


def completed(reading: Reading, game: GameContext | None) -> Reading:
    """Raises Unclear."""
    facts = [fact for fact in reading.facts if game or fact.kind not in MARKERS]
    assumptions = list(reading.assumptions)
    kinds = {fact.kind for fact in facts}
    _settle_doubts(reading.facts)
    for place, fact in enumerate(facts):
        facts[place] = _settled(fact, reading, game)
        assumptions += ["gunfire"] * (facts[place].kind == "fires" != fact.kind)
    if not kinds.isdisjoint(DAY) or "gunfire" in assumptions or not kinds.isdisjoint(HELD):
        _add_what_the_day_needs(facts, assumptions, game)
    if "handshake" in kinds and not game and kinds.isdisjoint(_HEAD_COUNTS):
        _add_the_last_three(facts, assumptions)
    happenings = [fact for fact in facts if fact.kind in NIGHT or fact.kind in DAY or fact.kind in HELD]
    is_counted = game or not kinds.isdisjoint((*_HEAD_COUNTS, "already-out"))
    if not happenings and not kinds.isdisjoint(_HEAD_COUNTS):
        facts.append(Fact("asks-winner"))
    elif not happenings or (happenings == [Fact("asks-winner")] and not is_counted):
        raise Unclear("head-count" if happenings else "nothing-happens")
    elif happenings == [Fact("asks-threshold")] and not is_counted and "heads" not in kinds:
        raise Unclear("nothing-happens")
    return reading._replace(facts=in_order(facts), assumptions=tuple(dict.fromkeys(assumptions)))


def _settle_doubts(facts: Facts) -> None:
    doubted = [fact for fact in facts if fact.mark == MAYBE]
    if not doubted:
        return
    sure = tuple(fact for fact in facts if not fact.mark)
    each = [(*sure, fact._replace(mark="")) for fact in doubted]
    are_rivals = len(doubted) > 1 and len({fact.kind.partition("-")[0] for fact in doubted}) == 1
    together = (*sure, *(fact._replace(mark="") for fact in doubted))
    raise Unclear("hedge", ways=tuple(each) if are_rivals else (together, sure))


def _settled(fact: Fact, reading: Reading, game: GameContext | None) -> Fact:
    """The fact as the engine can take it."""
    kind, args, _ = fact
    facts = reading.facts

    def missing(reason: str, *ways: Fact) -> Unclear:
        filled = tuple(tuple(way if each == fact else each for each in facts) for way in ways)
        return Unclear(reason, reading.names.get(UNKNOWN, ""), filled)

    if kind == "gun-unknown":
        raise missing("which-gun", Fact("gun", args), Fact("gun-blank", args))
    if kind == "guesses-number" and game is None:
        coded = any(each.kind == "bomb-code" for each in facts)
        if UNKNOWN in args or not coded:
            raise missing("no-result" if UNKNOWN in args else "no-code", *(Fact(each, args[:1]) for each in _NOON[2:4]))
    if kind == "shot" and args[0] == UNKNOWN:
        raise missing("who-shoots", *(Fact(kind, (who, args[1])) for who in (TEAM, *SHOT_OF)))
    if UNKNOWN in args:
        if any(UNKNOWN in each.args[len(each.players) :] for each in facts):
            raise missing("missing-votes" if kind.endswith("votes") else "missing-number")
        if fact.ability not in (Ability.PROFESSIONAL_SHOT, Ability.INQUIRY, Ability.PICK) and kind not in DAY:
            raise missing("no-target")
        ways = tuple(renamed(facts, {UNKNOWN: role}) for role in _ONE_OF_EACH_KIND)
        raise Unclear("which-side", reading.names.get(UNKNOWN, ""), ways)
    if kind == "first-votes" and game and game.seat_of(args[0], reading.names) in game.defendants:
        return fact._replace(kind="exit-votes")
    if kind == "inquiry" and args[1].startswith(MEMBER) and not (game and args[1] in reading.names):
        raise missing("which-member", *(Fact(kind, (args[0], role)) for role in (Role.BOMBER, Role.AL_CAPONE)))
    if kind == "shot" and args[0] != TEAM and args[1] != NOBODY:
        role = role_of(args[0]) or Role.CITIZEN
        by_day = game is not None and not game.at_night and "past" not in (each.kind for each in facts)
        if game and by_day and game.state.gun and game.seat_of(args[0], reading.names) == game.state.gun.holder:
            return fact._replace(kind="fires")
        if SIDE_OF[role] is Side.TOWN and role not in SHOT_OF:
            if by_day or _holder(facts) == args[0]:
                return fact._replace(kind="fires")
            raise missing("has-no-shot", fact._replace(kind="fires"))
    return Fact(kind, (TEAM, NOBODY)) if kind == "shot" and args == (MEMBER, NOBODY) else fact  # one sentence says both


def _holder(facts: Facts | list[Fact]) -> str | None:
    armed = (fact for fact in facts if fact.ability is Ability.GUN or fact.kind in ("has-live-gun", "has-blank-gun"))
    return next((fact.args[-1] for fact in armed if fact.args[-1] != NOBODY), None)


def _add_what_the_day_needs(facts: list[Fact], assumptions: list[str], game: GameContext | None) -> None:
    """A gun that is fired was given, a bomb that is guessed at was planted, and a vote has started."""
    firing = next((fact for fact in facts if fact.kind in ("fires", "passes-gun")), None)
    if firing and not _holder(facts) and not game:
        facts.append(Fact("has-live-gun", firing.args[:1]))
        assumptions.append("live")
    noon = [fact for fact in facts if fact.kind in _NOON]
    if noon and not game and not any(fact.ability is Ability.BOMB or fact.kind == "has-bomb" for fact in facts):
        guesser = noon[-1].args[0]
        facts.append(Fact("has-bomb", (CITIZEN if guesser == Role.BODYGUARD else guesser,)))
        assumptions += ["bomb-target"] * (guesser == Role.BODYGUARD)
    gone = {fact.args[0] for fact in facts if fact.kind == "already-out"}
    is_listed = any(fact.kind in _HEAD_COUNTS for fact in facts)
    for place, fact in enumerate(facts):
        # The act behind it is shown, unless the one who did it may have left since.
        if fact.kind in HELD and not (game or is_listed) and act(HELD[fact.kind], "").args[0] not in gone:
            facts[place] = act(HELD[fact.kind], fact.args[0])
    guess = next((fact for fact in facts if fact.kind.startswith("guesses") and fact.args[0] == Role.BODYGUARD), None)
    is_his_own = any(fact.kind in ("bomb", "bomb-code", "has-bomb") and Role.BODYGUARD in fact.args for fact in facts)
    if guess and not (is_his_own or game) and (stepping := Fact("steps-in", guess.args[:1])) not in facts:
        facts.insert(facts.index(guess), stepping)
    vote = next((place for place, fact in enumerate(facts) if fact.kind in _VOTES), None)
    if vote is not None and _holder(facts) and Fact("voting-starts") not in facts:
        facts.insert(vote, Fact("voting-starts"))


def _add_the_last_three(facts: list[Fact], assumptions: list[str]) -> None:
    gone = [fact.args[0] for fact in facts if fact.kind == "already-out"]
    pair = next(fact.args for fact in facts if fact.kind == "handshake")
    if any(fact.ability or (fact.kind == "heads" and fact.args != ("3",)) for fact in facts):
        return
    sides = {SIDE_OF[role_of(player) or Role.CITIZEN] for player in pair}
    other = MEMBER if sides == {Side.TOWN} else CITIZEN
    third = next(player for rank in (1, 2, 3) if (player := ranked(other, rank)) not in (*pair, *gone))
    facts[:] = [*(Fact("left", (player,)) for player in (*pair, third)), *(f for f in facts if f.kind != "heads")]
    assumptions.append("third-player")
