"""What a text can say: the kinds of fact, and who can be in one."""

from zodiac_ref.engine.cast import Ability, Role

# A player is a role's value, with a rank where several share it ("citizen-2"), or one of these.
TEAM = "team"  # the Mafia together
MEMBER = Role.MAFIA.value  # one of them, whose role is not given
PLAIN_MAFIA = "plain-mafia"
CITIZEN = Role.CITIZEN.value
NOBODY = "nobody"
UNKNOWN = "unknown"  # a player or a number that the text leaves out

MAYBE = "maybe"  # a mark: the text doubts the fact
DROP = "drop"  # a mark: a follow-up takes the fact back

_WHO, _PAIR, _NUMBER = ("who",), ("who", "whom"), ("number",)
SPENT = (
    "spent-bullet-1", "spent-bullet-2", "spent-self-save-1", "spent-self-save-2", "spent-bomb-1", "spent-live-gun-1",
    "spent-blank-gun-1", "spent-blank-gun-2", "spent-pick-1", "spent-pick-2",
)  # fmt: skip
# What a night leaves behind, with the act that leads to it.
HELD = {"is-blocked": "block", "has-bomb": "bomb", "has-live-gun": "gun", "has-blank-gun": "gun-blank"}

# Each table gives its kinds' slots. A kind's name is its key in data/messages/understood.yaml.
MARKERS: dict[str, tuple[str, ...]] = dict.fromkeys(("more", "past", "last-night"), ())
SCENE: dict[str, tuple[str, ...]] = {
    "left": _WHO,
    **dict.fromkeys(("town-players", "mafia-players", "heads"), _NUMBER),
    "already-out": _WHO,
    **dict.fromkeys(SPENT, ()),
    **dict.fromkeys(("picked-before", "blocked-last-night", *HELD), _WHO),
    "night": _NUMBER,
}
NIGHT: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("shot", "block", "bomb"), _PAIR),
    "bomb-code": (*_PAIR, "code"),
    **dict.fromkeys(("save", "inquiry", "gun", "gun-blank", "gun-unknown", "pick"), _PAIR),
    "expelled-at-night": _WHO,
}
DAY: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("steps-in", "declines", "guesses-right", "guesses-wrong"), _WHO),
    "guesses-number": ("who", "code"),
    **dict.fromkeys(("fires", "passes-gun", "ballot", "handshake"), _PAIR),
    **dict.fromkeys(("first-votes", "exit-votes"), ("who", "votes")),
    **dict.fromkeys(("defendants", "tie", "voted-out", "lot-drawn", "expelled"), _WHO),
    **dict.fromkeys(("voting-starts", "asks-threshold", "asks-winner"), ()),
}
GAME_QUESTIONS: dict[str, tuple[str, ...]] = {
    **{f"asks-{topic}": () for topic in ("gun", "bomb", "code", "night", "count", "town", "mafia", "gone")},
    **{f"asks-{topic}": () for topic in ("all-warnings", "all-challenges", "zodiac-night", "time")},
    **{f"asks-{topic}": _WHO for topic in ("act", "stock", "role", "is-town", "alive", "warnings", "challenges")},
    "asks-why": _WHO,
    "asks-is": _PAIR,
    "asks-target": ("ability",),
    "asks-targeted": ("ability", "whom"),
}
# A text that tells of no events is just one of these.
GENRES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("question", "how-to-play", "term", "uncovered", "foreign", "chat", "unclear", "why", "fresh"), ()),
    "asks-card": _WHO,
}
KINDS = MARKERS | SCENE | NIGHT | DAY | GAME_QUESTIONS | GENRES

ABILITY_OF: dict[str, Ability] = {
    **{ability.value: ability for ability in Ability if ability.value in NIGHT},
    **{"bomb-code": Ability.BOMB, "gun-blank": Ability.GUN, "gun-unknown": Ability.GUN},
}
SHOT_OF = {Role.ZODIAC.value: Ability.ZODIAC_SHOT, Role.PROFESSIONAL.value: Ability.PROFESSIONAL_SHOT}
