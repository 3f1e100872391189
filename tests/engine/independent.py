"""A second resolver, written from the rulebook and sharing no logic with the engine.

It knows only legal nights at the table of `tabletop`, and counts bullets where the engine records findings.
"""

from typing import NamedTuple

from tests.engine.tabletop import (
    BOMBER,
    DETECTIVE,
    DOCTOR,
    GUARD,
    GUNNER,
    MAFIA,
    MAGICIAN,
    OCEAN,
    PRO,
    TOWN,
    ZODIAC,
)

ACTORS = {
    "bomb": BOMBER,
    "zodiac": ZODIAC,
    "pro": PRO,
    "save": DOCTOR,
    "gun": GUNNER,
    "blank": GUNNER,
    "pick": OCEAN,
}
CHARGES = {"bomb": "bomb", "pro": "bullet", "gun": "live-gun", "blank": "blank-gun", "pick": "pick"}


class Morning(NamedTuple):
    out: set
    sign: str | None
    bomb_on: int | None
    gun_with: int | None
    spent: set


def morning_after(chosen, table):
    """`chosen` maps the names that `tabletop.night` takes to their targets."""
    blocked = chosen.get("block")
    done = {name: seat for name, seat in chosen.items() if seat and not (blocked and ACTORS.get(name) == blocked)}
    out = _shot_down(done, blocked, table)
    if done.get("pick") in (*MAFIA, ZODIAC):
        out.add(OCEAN)

    paid = done if table["table-blocked-charge"] == "kept" else chosen
    spent = {CHARGES[name] for name, seat in paid.items() if seat and name in CHARGES}
    if paid.get("save") == DOCTOR:
        spent.add("self-save")

    bomb_on, gun_with = done.get("bomb"), done.get("gun") or done.get("blank")
    sign = _sign(done["inquiry"], blocked, table) if "inquiry" in done else None
    return Morning(out, sign, None if bomb_on in out else bomb_on, None if gun_with in out else gun_with, spent)


def _shot_down(done, blocked, table):
    bullets, bounced, out = [], [], set()
    if "mafia" in done:
        bullets.append(done["mafia"])
    guard_is_down = blocked == GUARD and table["table-blocked-bodyguard"] == "bodyguard-hit"
    for name, shooter, wrong in (("zodiac", ZODIAC, () if guard_is_down else (GUARD,)), ("pro", PRO, TOWN)):
        if done.get(name) in wrong:
            out.add(shooter)
            bounced.append(done[name])
        elif name in done:
            bullets.append(done[name])
    zodiac_is_down = blocked == ZODIAC and table["table-blocked-zodiac"] == "vulnerable"
    for seat in bullets:
        taken = bullets.count(seat) + (seat in bounced and table["table-backfired-shot"] == "counts")
        if taken > (seat == done.get("save")) and (seat != ZODIAC or zodiac_is_down):
            out.add(seat)
    return out


def _sign(asked, blocked, table):
    if blocked == DETECTIVE:
        return {"negative": "negative", "no-answer": "none"}[table["table-blocked-detective"]]
    return "positive" if asked in (MAGICIAN, BOMBER) else "negative"


def winner_of(left):
    town, mafia = sum(seat in TOWN for seat in left), sum(seat in MAFIA for seat in left)
    if ZODIAC in left:
        winner = "zodiac" if len(left) <= 2 else "mafia" if town == 0 else None
    else:
        winner = "town" if mafia == 0 else "mafia" if mafia >= town else None
    return winner or ("chaos" if len(left) == 3 else "game-goes-on")


def winner_of_handshake(pair):
    return "zodiac" if ZODIAC in pair else "town" if set(pair) <= set(TOWN) else "mafia"
