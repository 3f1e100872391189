"""The commonest text, a list of who did what to whom by role, needs none of the story's bookkeeping."""

from zodiac_ref.engine.cast import CAST, OWNER, Ability, Role
from zodiac_ref.engine.situation import Night, Situation
from zodiac_ref.engine.state import Action, new_state
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.story.actors import ABILITY_OF_KIND, SHOTS
from zodiac_ref.language.story.reading import Reading
from zodiac_ref.language.story.seating import UNIQUE_ROLES

_STATE = new_state()
_SEATS = {role: CAST.index(Role(role)) + 1 for role in (*UNIQUE_ROLES, Role.CITIZEN)}
_ABILITIES: dict[tuple[str, str], Ability] = {
    **{(kind, OWNER[ability]): ability for kind, ability in ABILITY_OF_KIND.items() if kind not in ("bomb", "give")},
    **{("shoot", OWNER.get(ability, Role.MAFIA)): ability for ability in SHOTS},
}
_CALL_ORDER = tuple(Ability)


def plain_night(frames: list[Frame]) -> Reading | None:
    """The reading that `tell` would give, or None if the text is anything more than such a list."""
    actions: dict[Ability, Action] = {}
    spoken_of: dict[int, None] = {}
    for frame in frames:
        if not frame.is_plain:
            return None
        [actor], [target] = frame.actors, frame.targets
        ability, seat = _ABILITIES.get((frame.kind, actor.role)), _SEATS.get(target.role)
        by_role = actor.value == ("side" if ability is Ability.MAFIA_SHOT else "role") and target.value == "role"
        if (
            not (ability and seat and by_role)
            or ability in actions
            or not {"the"}.issuperset(actor.marks + target.marks)
        ):
            return None
        actions[ability] = Action(ability, seat)
        spoken_of.update(dict.fromkeys((_SEATS.get(actor.role, seat), seat)))
    if not actions:
        return None
    even = Ability.ZODIAC_SHOT in actions
    night = Night(1 + even, tuple(actions[ability] for ability in _CALL_ORDER if ability in actions))
    situation = Situation(_STATE._replace(night=1) if even else _STATE, (night,))
    return Reading(situation, {}, list(spoken_of), set(), ("even-night",) * even, 0)
