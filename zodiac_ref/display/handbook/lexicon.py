"""What the page's search box knows of words: the program's own tables, as data for its script."""

from zodiac_ref.language.lexer import Token
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.search.index import index
from zodiac_ref.search.links import is_link
from zodiac_ref.search.terms import FILES, UNKNOWN, kinds, terms_of

_FOLDED_RANGES = (range(0x0600, 0x0700), range(0x200B, 0x202F))
_IN_AN_ASKING = 0.5  # a term that is only in an entry's text is less present than this


def lexicon() -> dict[str, object]:
    """The `Lexicon` of ranking.js."""
    known = vocabulary(FILES)
    forms: dict[str, list[str]] = {}
    for form, sense in known.senses.items():
        if sense[0] != "name":
            forms.setdefault(" ".join(terms_of(Token(*sense, 0, 0))), []).append(form)
    chars = [chr(code) for codes in _FOLDED_RANGES for code in codes]
    return {
        "letters": {char: fold(char) for char in chars if fold(char) != char},
        "forms": {terms: "|".join(spelt) for terms, spelt in forms.items()},
        "endings": sorted(known.spelling["suffixes"], key=len),
        "light": sorted(kinds().light),
        "asked": _asked(),
    }


def _asked() -> dict[str, dict[str, float]]:
    known = index()
    asked: dict[str, dict[str, float]] = {}
    for term, amounts in known.presence.items():
        for position, amount in amounts.items():
            if amount > _IN_AN_ASKING and not is_link(term):
                asked.setdefault(known.ids[position], {})[term.removeprefix(UNKNOWN)] = round(amount, 2)
    return asked
