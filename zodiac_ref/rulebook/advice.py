"""What a role's card tells its player, from data/roles.yaml."""

from typing import NamedTuple

from zodiac_ref.engine.cast import SIDE_OF, Role
from zodiac_ref.engine.variant import Variant
from zodiac_ref.rulebook.casts import dealt_name, word_absence
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.rulebook.points import Point, points
from zodiac_ref.rulebook.store import load


class Advice(NamedTuple):
    summary: str
    goal: Point
    wakes: Point
    abilities: tuple[Point, ...]
    mistakes: tuple[Point, ...]


def advice(role: Role, lang: Lang, variant: Variant) -> Advice:
    written = load("roles")["roles"][role]
    goal = load("roles")["goals"][SIDE_OF[role]]
    summary, goal, wakes = points((written["summary"], goal, written["wakes"]), lang, variant)
    abilities, mistakes = (points(written[part], lang, variant) for part in ("abilities", "mistakes"))
    return Advice(summary.text, goal, wakes, abilities, mistakes)


def card_text(role: Role, lang: Lang, variant: Variant) -> Point:
    """The card as plain lines, with the rules behind it: those of its ability first."""
    told = advice(role, lang, variant)
    parts = {"label-ability": told.abilities, "wakes": [told.wakes], "wins": [told.goal], "mistakes": told.mistakes}
    side = message(f"casts.side-{SIDE_OF[role]}", lang)
    lines = [f"{dealt_name(role, lang)} ({side}): {told.summary}"]
    lines += [] if role in variant.cast else [word_absence(role, variant.cast, lang)]
    for label, part in parts.items():
        lines += [" ".join([f"{message(f'roles.{label}', lang)}:", *(f"{each.text}." for each in part)])] * bool(part)
    rules = (rule for part in parts.values() for each in part for rule in each.rules)
    return Point("\n".join(lines), tuple(dict.fromkeys(rules)))
