"""The nearest readings of an unclear text: the same text with the troublesome words put right or left out."""

from collections.abc import Iterator

from zodiac_ref.asking.rulings import MOST_SUGGESTIONS, as_text
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.reader import readings, scan_with_names
from zodiac_ref.language.trouble import Unclear
from zodiac_ref.rulebook.messages import Lang, message, role_name

_ROLES_TO_TRY = {
    "which-side": (Role.CITIZEN, Role.BOMBER, Role.AL_CAPONE, Role.ZODIAC),
    "which-member": (Role.AL_CAPONE, Role.MAGICIAN, Role.BOMBER),
}
_LONGEST_RETRIED = 400


def suggestions_for(text: str, trouble: Unclear, table: Table, lang: Lang, game: GameContext | None) -> tuple[str, ...]:
    found: list[str] = []
    for mended in _mended_texts(text, trouble, lang) if len(text) <= _LONGEST_RETRIED else ():
        try:
            found += [
                as_text(reading, lang, game)
                for reading in readings(mended, scan_with_names(mended, game), table, game).found
            ]
        except Unclear:
            continue
    return tuple(dict.fromkeys(found))[:MOST_SUGGESTIONS]


def _mended_texts(text: str, trouble: Unclear, lang: Lang) -> Iterator[str]:
    start, end = trouble.span
    if start == end:
        return
    before, words, after = text[:start], text[start:end], text[end:]
    if trouble.nearest_role:
        yield f"{before}{role_name(Role(trouble.nearest_role), lang)} {after}"
    elif trouble.reason == "which-side":
        yield from (f"{before}{words} ({role_name(role, lang)}){after}" for role in _ROLES_TO_TRY[trouble.reason])
    elif trouble.reason == "which-member":
        yield from (f"{before} {role_name(role, lang)} {after}" for role in _ROLES_TO_TRY[trouble.reason])
    elif trouble.reason == "has-no-shot":
        yield f"{before}{message('unclear.with-the-gun', lang)} {words}{after}"
    else:
        strange = [token for token in scan(words).tokens if token.tag == "unknown"]
        if strange:  # it may be a verb that the vocabulary lacks
            verb = message("unclear.acts-on", lang)
            yield f"{before}{words[: strange[-1].start]}{verb}{words[strange[-1].end :]}{after}"
        yield f"{before} {after}"
