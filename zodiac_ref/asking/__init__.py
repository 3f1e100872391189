"""`ask`: a ruling if the text is a situation, an answer if it is a question, and otherwise what was unclear."""

from zodiac_ref.asking.reply import Reply
from zodiac_ref.asking.rulings import rule_on
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.normalise import MAX_TEXT_CHARS
from zodiac_ref.language.reader import readings, scan_with_names
from zodiac_ref.language.story.genre import Genre
from zodiac_ref.language.trouble import Unclear
from zodiac_ref.rulebook.messages import Lang, message


def ask(
    text: str,
    lang: Lang | None = None,
    table: Table = DEFAULT_TABLE,
    game: GameContext | None = None,
    fallback_lang: Lang = "en",
) -> Reply:
    """The reply is in `lang`, or else in the text's own language, or else in `fallback_lang`."""
    scanned = scan_with_names(text[:MAX_TEXT_CHARS], game)
    lang = lang or scanned.lang or fallback_lang
    if len(text) > MAX_TEXT_CHARS:
        return Reply("unclear", lang, message("unclear.too-long", lang, limit=MAX_TEXT_CHARS))
    if not scanned.tokens:
        return Reply("unclear", lang, message("unclear.empty", lang))
    try:
        found, genre = readings(text, scanned, table, game)
    except Unclear as trouble:
        from zodiac_ref.asking.questions import answer_or_explain

        return answer_or_explain(text, trouble, table, lang, game)
    reply = rule_on(found, table, lang, game)
    if genre is not Genre.STORY:
        from zodiac_ref.asking.questions import with_answer

        return with_answer(reply, text, genre)
    return reply
