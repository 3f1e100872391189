"""Random nights, typed out in each language, must get the independent resolver's ruling."""

import random

import pytest

from tests.engine.independent import morning_after
from tests.engine.tabletop import CITIZEN, NEIGHBOUR, random_choices, random_table
from zodiac_ref.asking import ask
from zodiac_ref.engine.cast import CAST
from zodiac_ref.rulebook.messages import LANGS, role_phrase

CLAUSES = {
    "mafia": ("the Mafia shoot {}", "مافیا {} رو زد"),
    "block": ("the Magician blocks {}", "شعبده‌باز {} رو بست"),
    "bomb": ("the Bomber plants the bomb on {}", "بمب‌گذار بمب رو جلوی {} گذاشت"),
    "zodiac": ("Zodiac shoots {}", "زودیاک به {} شلیک کرد"),
    "pro": ("the Professional shoots {}", "حرفه‌ای {} رو زد"),
    "save": ("the Doctor saves {}", "دکتر {} رو سیو کرد"),
    "inquiry": ("the Detective checks {}", "کارآگاه استعلام {} رو گرفت"),
    "gun": ("the Gunner gives the live gun to {}", "تفنگدار تفنگ جنگی رو به {} داد"),
    "blank": ("the Gunner gives a blank gun to {}", "تفنگدار به {} تفنگ مشقی داد"),
    "pick": ("Ocean picks {}", "اوشن {} رو انتخاب کرد"),
}


def typed(chosen, lang, dice):
    """In any order, but for a gun and then its holder's shot with little else, which is read as the gun's shot."""
    names = dice.sample(list(chosen), len(chosen))
    if len(chosen.keys() - {"block"}) <= 2:
        names.sort(key=lambda name: name == "gun")
    wording = LANGS.index(lang)
    return ", ".join(CLAUSES[name][wording].format(role_phrase(CAST[chosen[name] - 1], lang)) for name in names)


@pytest.mark.parametrize("lang", LANGS)
def test_typed_nights_agree_with_the_independent_resolver(lang):
    dice = random.Random(lang)
    for _ in range(3000):
        # The two Citizens have one name, so only one of them is ever a target.
        chosen = {name: CITIZEN if seat == NEIGHBOUR else seat for name, seat in random_choices(dice).items()}
        if not chosen:
            continue
        text, table = typed(chosen, lang, dice), random_table(dice)
        reply, expected = ask(text, table=table), morning_after(chosen, table)
        assert reply.status == "ruled", text
        assert sorted(reply.out) == sorted(CAST[seat - 1] for seat in expected.out), text
        assert reply.results.get("inquiry") == expected.sign, text
