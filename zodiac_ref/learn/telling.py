"""A quiz situation's events in plain sentences."""

from collections.abc import Iterator

from zodiac_ref.engine.cast import OWNER, Ability, Role
from zodiac_ref.engine.situation import Fire, Handshake, Night, Noon, Situation
from zodiac_ref.language.describe import describe
from zodiac_ref.language.facts import Fact
from zodiac_ref.language.kinds import NIGHT, TEAM
from zodiac_ref.rulebook.messages import Lang


def describe_events(situation: Situation, lang: Lang) -> list[str]:
    return describe(tuple(_facts(situation)), lang, {})


def _facts(situation: Situation) -> Iterator[Fact]:
    role, bombed = situation.state.role, Role.CITIZEN
    for event in situation.events:
        match event:
            case Night(_, actions):
                for ability, target in ((action.ability, role(action.target)) for action in actions if action.target):
                    bombed = target if ability is Ability.BOMB else bombed
                    yield Fact(ability if ability in NIGHT else "shot", (OWNER.get(ability, TEAM), target))
            case Noon(steps_in, right):
                yield from [Fact("steps-in", (Role.BODYGUARD,))] * steps_in
                yield Fact("guesses-right" if right else "guesses-wrong", (Role.BODYGUARD if steps_in else bombed,))
            case Fire(first, second) | Handshake(first, second):
                yield Fact("fires" if isinstance(event, Fire) else "handshake", (role(first), role(second)))
