"""Says a situation back in plain sentences, which the grammar reads as the same situation."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from zodiac_ref.engine.cast import OWNER, SIDE_OF, Ability, Role
from zodiac_ref.engine.situation import (
    AskThreshold,
    AskWinner,
    Ballot,
    Event,
    Exit,
    Fire,
    Handshake,
    Night,
    Noon,
    PassGun,
    Situation,
    Tie,
    Vote,
    VotingStarts,
)  # fmt: skip
from zodiac_ref.engine.state import Action, Charge, State
from zodiac_ref.rulebook.messages import Lang, digits, listed, message, role_name, role_phrase, sentence_case

Labels = Mapping[int, str]
_SHARED_ROLES = (Role.CITIZEN, Role.MAFIA)


def labels_for(state: State, spoken_of: Collection[int], names: Labels, lang: Lang) -> dict[int, str]:
    """How to call the players whose role alone would not say who they are."""
    labels = {}
    for seat, name in names.items():
        shown = message("understood.seat", lang, seat=digits(name[1:], lang)) if name.startswith("#") else name
        labels[seat] = message("understood.named", lang, name=shown, role=role_name(state.role(seat), lang))
    for role in _SHARED_ROLES:
        alike = [seat for seat in spoken_of if state.role(seat) is role and seat not in names]
        is_shared = sum(state.role(seat) is role for seat in spoken_of) > 1
        for rank, seat in enumerate(alike if is_shared else (), 1):
            ordinal = message(f"understood.ordinal-{rank}", lang)
            labels[seat] = message("understood.ranked", lang, rank=ordinal, role=role_name(role, lang))
    return labels


def describe(
    situation: Situation, lang: Lang, labels: Labels | None = None, spoken_of: Collection[int] = ()
) -> list[str]:
    """The state that matters, then the events."""
    teller = _Teller(situation.state, labels or {}, lang)
    return [*teller.scene(situation, spoken_of), *describe_events(situation, lang, labels)]


def describe_events(situation: Situation, lang: Lang, labels: Labels | None = None) -> list[str]:
    teller = _Teller(situation.state, labels or {}, lang)
    return [line for event in situation.events for line in teller.event(event)]


class _Teller:
    def __init__(self, state: State, labels: Labels, lang: Lang) -> None:
        self._state = state
        self._labels = labels
        self._lang = lang
        self._bombed = state.bomb.target if state.bomb else None

    def scene(self, situation: Situation, spoken_of: Collection[int]) -> Iterator[str]:
        state = self._state
        night = next((event for event in situation.events if isinstance(event, Night)), None)
        yield from self._survivors(situation.sides_known, spoken_of)
        for charge in Charge if state.spent else ():
            count = state.spent.count(charge) - (len(state.acquainted) if charge is Charge.PICK else 0)
            if count > 0:
                yield self._say(f"spent-{charge}-{state.spent.count(charge)}")
        yield from (self._say("picked-before", who=seat) for seat in state.acquainted)
        if state.blocked:
            yield self._say("blocked-last-night" if night else "is-blocked", who=state.blocked)
        if state.bomb:
            yield self._say("has-bomb", who=state.bomb.target)
        if state.gun:
            yield self._say("has-live-gun" if state.gun.live else "has-blank-gun", who=state.gun.holder)
        if night and (state.blocked or night.number != 1 + any(map(_is_zodiacs, night.actions))):
            yield message(
                "understood.night" if night.number else "understood.introduction",
                self._lang,
                number=night.number,
            )

    def event(self, event: Event) -> Iterator[str]:
        match event:
            case Night(_, actions, expelled):
                for place, action in enumerate(actions):
                    is_second = place and actions[place - 1].ability is action.ability
                    line = self._action(action)
                    yield message("understood.also", self._lang, line=line) if is_second else line
                yield from (self._say("expelled-at-night", who=seat) for seat in expelled)
            case Noon(steps_in, right):
                yield from self._noon(steps_in, right)
            case Fire(holder, target):
                yield self._say("fires-at-himself" if holder == target else "fires", who=holder, whom=target)
            case PassGun(holder, taker):
                yield self._say("passes-gun", who=holder, whom=taker)
            case Vote(final, tally):
                key = "understood.exit-votes" if final else "understood.first-votes"
                for seat, votes in tally:
                    yield message(key + "-1" * (votes == 1), self._lang, who=self._called(seat), votes=votes)
            case Tie(seats):
                yield sentence_case(message("understood.tie", self._lang, who=self._group(seats)))
            case Ballot(voter, candidate, defendants):
                if defendants:
                    key = "understood.defendants" if len(defendants) > 1 else "understood.defendant"
                    yield sentence_case(message(key, self._lang, who=self._group(defendants)))
                yield self._say("own-ballot" if voter == candidate else "ballot", who=voter, whom=candidate)
            case Exit(seat, how):
                yield self._say(how, who=seat)
            case Handshake(first, second):
                yield self._say("handshake", who=first, whom=second)
            case VotingStarts():
                yield self._say("voting-starts")
            case AskThreshold():
                yield self._say("asks-threshold")
            case AskWinner():
                yield self._say("asks-winner")

    def _survivors(self, sides_known: bool, spoken_of: Collection[int]) -> Iterator[str]:
        state, lang = self._state, self._lang
        out = [seat for seat in range(1, len(state.roles) + 1) if seat not in state.alive]
        if not out:
            return
        if (
            sides_known
            and not set(out) <= set(spoken_of)
            and (spoken_of or len(out) > len(state.alive) or Role.MAFIA in state.roles)
        ):
            known = [seat for seat in sorted(state.alive) if seat in spoken_of or state.role(seat) is Role.ZODIAC]
            others = Counter(SIDE_OF[state.role(seat)] for seat in sorted(state.alive) if seat not in known)
            crowds = [
                message(f"understood.{side}-players" + "-1" * (count == 1), lang, count=count)
                for side, count in others.items()
            ]
            yield message(
                "understood.left" + "-1" * (len(state.alive) == 1),
                lang,
                who=listed([*map(self._called, known), *crowds], lang),
            )
            out = [seat for seat in out if seat in spoken_of]
        elif not sides_known:
            yield message("understood.heads", lang, count=len(state.alive))
            out = [seat for seat in out if seat in spoken_of]
        yield from (self._say("already-out", who=seat) for seat in out)

    def _action(self, action: Action) -> str:
        ability, target, lang = action.ability, action.target, self._lang
        if target is None:
            return message(f"understood.pass-{ability}", lang)
        self._bombed = target if ability is Ability.BOMB else self._bombed
        owner = OWNER.get(ability)
        seat = action.actor or (self._state.seat_of(owner) if owner else None)
        who = self._called(seat) if seat else message("understood.the-mafia", lang)
        key = f"understood.{ability}"
        if ability is Ability.GUN and not action.live:
            key += "-blank"
        elif action.code is not None:
            key += "-code"
        elif ability is Ability.MAFIA_SHOT and seat:
            key = f"understood.{Ability.ZODIAC_SHOT}"
        oneself = "understood.themselves" if seat in self._labels else "understood.himself"
        whom = message(oneself, lang) if target == seat else self._called(target)
        return sentence_case(message(key, lang, who=who, whom=whom, code=action.code))

    def _noon(self, steps_in: bool, right: bool | None) -> Iterator[str]:
        guard = self._state.seat_of(Role.BODYGUARD)
        if steps_in or right is None:
            yield self._say("steps-in" if steps_in else "declines", who=guard)
        if right is not None:
            yield self._say("guesses-right" if right else "guesses-wrong", who=guard if steps_in else self._bombed)

    def _say(self, key: str, **seats: int | None) -> str:
        called = {slot: self._called(seat) for slot, seat in seats.items()}
        return sentence_case(message(f"understood.{key}", self._lang, **called))

    def _called(self, seat: int | None) -> str:
        if seat is None:
            return message("finding.that-player", self._lang)
        return self._labels.get(seat) or role_phrase(self._state.role(seat), self._lang)

    def _group(self, seats: Collection[int]) -> str:
        return listed([self._called(seat) for seat in seats], self._lang)


def _is_zodiacs(action: Action) -> bool:
    return action.ability is Ability.ZODIAC_SHOT
