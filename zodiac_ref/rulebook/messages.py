"""Wording from data/messages/AREA.yaml, where each key holds an `en` and a `fa` template."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from zodiac_ref.engine.cast import Role
from zodiac_ref.rulebook.store import load

Lang = Literal["en", "fa"]
LANGS: tuple[Lang, ...] = ("en", "fa")

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def message(key: str, lang: Lang, /, **values: object) -> str:
    """The message `AREA.NAME`, filled in. Whole numbers get the language's digits."""
    template = _template(key, lang)
    if not values:
        return template
    return template.format_map(
        {slot: digits(value, lang) if isinstance(value, int) else value for slot, value in values.items()}
    )


@cache
def _template(key: str, lang: Lang) -> str:
    area, name = key.split(".", 1)
    template: str = load(f"messages/{area}")[name][lang]
    return template


def digits(value: int | str, lang: Lang) -> str:
    return str(value).translate(_PERSIAN_DIGITS) if lang == "fa" else str(value)


def listed(items: Sequence[str], lang: Lang) -> str:
    """The items as "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return message("common.and", lang, first=message("common.comma", lang).join(items[:-1]), last=items[-1])


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def role_name(role: Role, lang: Lang) -> str:
    """As a title: "Doctor"."""
    return message(f"common.role-{role}", lang)


@cache
def role_phrase(role: Role, lang: Lang) -> str:
    """Inside a sentence: "the Doctor"."""
    return message(f"common.the-{role}", lang)
