"""Plain nights as text, all different: a shot, a block, a save and an inquiry."""

import random

from zodiac_ref.engine.cast import ROLES, Role
from zodiac_ref.rulebook.messages import Lang, role_phrase

# Each clause, with the role that it cannot take as its target.
_CLAUSES = {
    "en": (
        ("the Mafia shoot {}", None),
        ("the Magician blocks {}", Role.MAGICIAN),
        ("the Doctor saves {}", None),
        ("the Detective checks {}", Role.DETECTIVE),
    ),
    "fa": (
        ("مافیا {} رو زد", None),
        ("شعبده‌باز {} رو بست", Role.MAGICIAN),
        ("دکتر {} رو سیو کرد", None),
        ("کارآگاه {} رو استعلام گرفت", Role.DETECTIVE),
    ),
}
_COMMA = {"en": ", ", "fa": "، "}


def plain_nights(count: int, lang: Lang) -> list[str]:
    dice = random.Random(0)
    texts: dict[str, None] = {}
    while len(texts) < count:
        clauses = [
            clause.format(role_phrase(dice.choice([role for role in ROLES if role is not barred]), lang))
            for clause, barred in _CLAUSES[lang]
        ]
        dice.shuffle(clauses)
        texts[_COMMA[lang].join(clauses)] = None
    return list(texts)
