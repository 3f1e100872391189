"""Random nights, typed out in each language, must get the independent resolver's ruling."""

import random

import pytest

from tests.engine.independent import morning_after
from tests.engine.tabletop import CAST, CITIZEN, NEIGHBOUR, random_choices, random_table
from zodiac_ref.asking import ask
from zodiac_ref.rulebook.messages import LANGS, role_phrase

# Ways to say each action, separated by |.
WORDINGS = {
    "en": {
        "mafia": "the Mafia shoot {} | Mafia kills {} | {} is shot by the Mafia | Mafia shot {} | Mafia targets {}",
        "block": "the Magician blocks {} | {} is blocked by the Magician | Magician blocked {}",
        "bomb": "the Bomber plants the bomb on {} | Bomber bombs {} | the Bomber puts a bomb in front of {}",
        "zodiac": "Zodiac shoots {} | {} was shot by Zodiac | Zodiac fires at {}",
        "pro": "the Professional shoots {} | Sniper shot {} | {} is shot by the Professional",
        "save": "the Doctor saves {} | Doctor heals {} | {} is saved by the Doctor | Doctor protected {}",
        "inquiry": "the Detective checks {} | Detective investigates {} | the Detective asks about {}",
        "gun": "the Gunner gives the live gun to {} | Gunner gives {} the live gun",
        "blank": "the Gunner gives a blank gun to {} | Gunner hands {} a blank",
        "pick": "Ocean picks {} | Ocean chooses {} | Ocean wakes {} | {} is picked by Ocean",
    },
    "fa": {
        "mafia": "مافیا {} رو زد | مافیا به {} شلیک کرد | مافیا {} را شات کرد | مافیا {} را می‌زند | {} را مافیا کشت",
        "block": "شعبده‌باز {} رو بست | شعبده‌باز {} را مسدود می‌کند | شعبده‌باز قابلیت {} را گرفت | شعبده {} رو بلاک کرد",
        "bomb": "بمب‌گذار بمب رو جلوی {} گذاشت | بمب‌گذار روی {} بمب گذاشت | بمب‌گذار برای {} بمب می‌گذارد",
        "zodiac": "زودیاک به {} شلیک کرد | زودیاک {} رو زد | زودیاک زد به {} | زودیاک به {} شلیک می‌کند",
        "pro": "حرفه‌ای {} رو زد | حرفه‌ای به {} شلیک کرد | اسنایپر {} را می‌زند",
        "save": "دکتر {} رو سیو کرد | دکتر {} را نجات داد | پزشک {} را نجات می‌دهد",
        "inquiry": "کارآگاه استعلام {} رو گرفت | کارآگاه {} را استعلام کرد | کارآگاه از {} استعلام می‌گیرد",
        "gun": "تفنگدار تفنگ جنگی رو به {} داد | تفنگدار به {} تیر جنگی داد",
        "blank": "تفنگدار به {} تفنگ مشقی داد | تفنگدار تفنگ مشقی را به {} می‌دهد",
        "pick": "اوشن {} رو انتخاب کرد | اوشن {} را بیدار کرد | اوشن {} را انتخاب می‌کند",
    },
}
JOINERS = {"en": (", ", ". ", "; ", " and ", ", and "), "fa": ("، ", ". ", "؛ ", " و ", " ")}


def typed(chosen, lang, dice):
    """In any order, but for a gun and then its holder's shot with little else, which is read as the gun's shot."""
    names = dice.sample(list(chosen), len(chosen))
    if len(chosen.keys() - {"block"}) <= 2:
        names.sort(key=lambda name: name == "gun")
    wordings = [dice.choice(WORDINGS[lang][name].split(" | ")) for name in names]
    targets = [role_phrase(CAST[chosen[name] - 1], lang) for name in names]
    return dice.choice(JOINERS[lang]).join(map(str.format, wordings, targets))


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
