"""Plain nights as text, all different: one to seven legal actions, which often share a target."""

import random

from zodiac_ref.engine.cast import ROLES, Role
from zodiac_ref.rulebook.messages import Lang, role_phrase

_SHARED = 0.5  # how often an action is aimed at the night's favourite target
# Each clause in English and in Persian, with the roles that it cannot take as its target.
_CLAUSES = (
    ("the Mafia shoot {}", "مافیا {} رو زد", ()),
    ("the Magician blocks {}", "شعبده‌باز {} رو بست", (Role.MAGICIAN,)),
    ("Zodiac shoots {}", "زودیاک به {} شلیک کرد", (Role.ZODIAC,)),
    ("the Professional shoots {}", "حرفه‌ای {} رو زد", (Role.PROFESSIONAL,)),
    ("the Doctor saves {}", "دکتر {} رو سیو کرد", ()),
    ("the Detective checks {}", "کارآگاه {} رو استعلام گرفت", (Role.DETECTIVE,)),
    ("Ocean picks {}", "اوشن {} رو بیدار کرد", (Role.OCEAN,)),
)
_COMMA = {"en": ", ", "fa": "، "}


def plain_nights(count: int, lang: Lang) -> list[str]:
    dice = random.Random(0)
    texts: dict[str, None] = {}
    while len(texts) < count:
        favourite, clauses = dice.choice(ROLES), []
        for english, persian, barred in dice.sample(_CLAUSES, dice.randint(1, len(_CLAUSES))):
            is_shared = favourite not in barred and dice.random() < _SHARED
            target = favourite if is_shared else dice.choice([role for role in ROLES if role not in barred])
            clauses.append((persian if lang == "fa" else english).format(role_phrase(target, lang)))
        texts[_COMMA[lang].join(clauses)] = None
    return list(texts)
