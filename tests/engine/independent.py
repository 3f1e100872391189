"""A second resolver, written from the rulebook and sharing no logic with the engine.

`cast` gives each seat's role, from seat 1. It counts bullets where the engine records findings.
"""

from typing import NamedTuple

from zodiac_ref.rulebook.casts import published_cast

TWELVE = published_cast()
BLACK = ("al-capone", "magician", "bomber", "mafia")
ACTORS = {
    "block": "magician",
    "bomb": "bomber",
    "zodiac": "zodiac",
    "pro": "professional",
    "save": "doctor",
    "inquiry": "detective",
    "gun": "gunner",
    "blank": "gunner",
    "pick": "ocean",
}
CHARGES = {"bomb": "bomb", "pro": "bullet", "gun": "live-gun", "blank": "blank-gun", "pick": "pick"}


class Morning(NamedTuple):
    out: set
    sign: str | None
    bomb_on: int | None
    gun_with: int | None
    spent: set


class Evening(NamedTuple):
    out: set
    side_told: str | None
    last_words: set


def side_of(role):
    return "mafia" if role in BLACK else "zodiac" if role == "zodiac" else "town"


def is_legal(chosen, table, cast, number, self_saves):
    """With everyone in, nothing else spent, and the Mafia free to target their own."""
    role = dict(enumerate(cast, 1))
    zodiacs_nights = {"even": (2, 4), "odd": (1, 3), "every": (1, 2, 3, 4)}[table["house-zodiac-nights"]]
    for name, seat in chosen.items():
        if name in ACTORS and ACTORS[name] not in cast:
            return False
        if role[seat] == ACTORS.get(name) and (name != "save" or self_saves >= _allowed_self_saves(table)):
            return False
    bombs_own = role.get(chosen.get("bomb")) in BLACK
    return not bombs_own and ("zodiac" not in chosen or number in zodiacs_nights)


def _allowed_self_saves(table):
    return {"one": 1, "two": 2}[table["house-self-saves"]]


def morning_after(chosen, table, cast=TWELVE):
    """`chosen` maps the names that `tabletop.night` takes to their targets, and must be legal."""
    role = dict(enumerate(cast, 1))
    blocked = role.get(chosen.get("block"))
    done = {name: seat for name, seat in chosen.items() if seat and not (blocked and ACTORS.get(name) == blocked)}
    out = _shot_down(done, blocked, table, role)
    if "pick" in done and side_of(role[done["pick"]]) != "town":
        out.add(cast.index("ocean") + 1)

    paid = done if table["table-blocked-charge"] == "kept" else chosen
    spent = {CHARGES[name] for name, seat in paid.items() if seat and name in CHARGES}
    if role.get(paid.get("save")) == "doctor":
        spent.add("self-save")

    bomb_on, gun_with = done.get("bomb"), done.get("gun") or done.get("blank")
    sign = _sign(role[chosen["inquiry"]], blocked, table) if chosen.get("inquiry") else None
    return Morning(out, sign, None if bomb_on in out else bomb_on, None if gun_with in out else gun_with, spent)


def _shot_down(done, blocked, table, role):
    bullets, bounced, out = [], [], set()
    if "mafia" in done:
        bullets.append(done["mafia"])
    guard_is_down = blocked == "bodyguard" and table["table-blocked-bodyguard"] == "bodyguard-hit"
    for name in done.keys() & {"zodiac", "pro"}:
        hit = role[done[name]]
        if (hit == "bodyguard" and not guard_is_down) if name == "zodiac" else side_of(hit) == "town":
            out |= {seat for seat in role if role[seat] == ACTORS[name]}
            bounced.append(done[name])
        else:
            bullets.append(done[name])
    zodiac_is_down = blocked == "zodiac" and table["table-blocked-zodiac"] == "vulnerable"
    for seat in bullets:
        taken = bullets.count(seat) + (seat in bounced and table["table-backfired-shot"] == "counts")
        if taken > (seat == done.get("save")) and (role[seat] != "zodiac" or zodiac_is_down):
            out.add(seat)
    return out


def _sign(asked, blocked, table):
    if blocked == "detective":
        return {"negative": "negative", "no-answer": "none"}[table["table-blocked-detective"]]
    return "positive" if asked in ("magician", "bomber", "mafia") else "negative"


def evening_after(order, table, cast, bomb_on, holder, shot, blocked):
    """A day on which the live gun is fired and the bomb's target guesses wrong, in this order. None if it is illegal.

    Everyone is in at dawn, and the game is taken not to end.
    """
    if order[0] == "gun" and table["house-noon-sleep"] == "morning" and not _has_the_code(cast, bomb_on, blocked):
        return None
    out, side_told = set(), None
    for move in order:
        if move == "bomb" and not _has_the_code(cast, bomb_on, blocked):
            out.add(bomb_on)
        elif move == "gun" and holder not in out:
            if shot in out:
                return None
            if holder != blocked:
                out.add(shot)
                side_told = side_of(cast[shot - 1]) if table["house-gun-reveal"] == "announced" else None
    return Evening(out, side_told, out if table["house-last-words"] == "timed" else set())


def _has_the_code(cast, bomb_on, blocked):
    return cast[bomb_on - 1] == "bodyguard" and bomb_on != blocked


def winner_of(left, cast=TWELVE):
    sides = [side_of(cast[seat - 1]) for seat in left]
    town, mafia = sides.count("town"), sides.count("mafia")
    if "zodiac" in sides:
        winner = "zodiac" if len(left) <= 2 else "mafia" if town == 0 else None
    else:
        winner = "town" if mafia == 0 else "mafia" if mafia >= town else None
    return winner or ("chaos" if len(left) == 3 else "game-goes-on")


def winner_of_handshake(pair, cast=TWELVE):
    sides = {side_of(cast[seat - 1]) for seat in pair}
    return "zodiac" if "zodiac" in sides else "town" if sides == {"town"} else "mafia"
