"""A written point of a role's card or of the checklist, as it holds for a cast and the rules in force.

In the data, `instead` maps a condition to the wording that replaces the point, or to nothing if it drops out.
The first that holds is taken. A condition is `RULE=VALUE`, `without=ROLE` or `cast=unpublished`, or several
of them with spaces between.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from zodiac_ref.engine.variant import Variant
from zodiac_ref.rulebook.casts import is_published
from zodiac_ref.rulebook.messages import Lang


class Point(NamedTuple):
    text: str
    rules: tuple[str, ...]


def points(written: Iterable[Any], lang: Lang, variant: Variant) -> tuple[Point, ...]:
    return tuple(filter(None, (_point(each, lang, variant) for each in written)))


def _point(written: Any, lang: Lang, variant: Variant) -> Point | None:
    rules = written.get("rules", ())
    for condition, other in written.get("instead", {}).items():
        wanted = dict(part.split("=") for part in condition.split())
        if all(_holds(subject, value, variant) for subject, value in wanted.items()):
            setting = [subject for subject in wanted if subject in variant.table]
            return Point(other[lang], (*other.get("rules", rules), *setting)) if other else None
    return Point(written[lang], tuple(rules))


def _holds(subject: str, value: str, variant: Variant) -> bool:
    if subject == "without":
        return value not in variant.cast
    if subject == "cast":
        return not is_published(variant.cast)
    return variant.table[subject] == value
