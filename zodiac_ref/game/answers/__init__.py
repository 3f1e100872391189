"""Answers a question about a game from its moves."""

from collections.abc import Callable

from zodiac_ref.game.answers import abilities, players, reasons, standing
from zodiac_ref.game.answers.record import NotPlayed, Record
from zodiac_ref.language.context import GameAnswer, GameQuestion
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.in_force import departures_from
from zodiac_ref.rulebook.messages import Lang, message

Answerer = Callable[[Record, GameQuestion, Lang], GameAnswer]

_ABOUT_THE_TABLE: dict[str, Answerer] = {
    "count": standing.count,
    "town": standing.town,
    "mafia": standing.mafia,
    "gone": standing.gone,
    "all-warnings": standing.all_warnings,
    "all-challenges": standing.all_challenges,
    "zodiac-night": standing.zodiac_night,
    "time": standing.time,
    "threshold": standing.threshold,
    "gun": abilities.gun,
    "bomb": abilities.bomb,
    "code": abilities.code,
    "target": abilities.target,
    "night": reasons.night,
}
_ABOUT_A_PLAYER: dict[str, Callable[[Record, GameQuestion, int, Lang], GameAnswer]] = {
    "role": players.role,
    "is": players.has_role,
    "is-town": players.is_town,
    "alive": players.alive,
    "warnings": players.warnings,
    "challenges": players.challenges,
    "stock": players.stock,
    "act": abilities.act,
    "targeted": abilities.targeted,
    "why": reasons.why,
}
_ABOUT_THE_MAFIA: dict[str, Answerer] = {
    "role": standing.mafia_dealt,
    "act": abilities.mafia_act,
    "alive": standing.mafia,
    "stock": players.mafia_stock,
}
TOPICS = (*_ABOUT_THE_TABLE, *_ABOUT_A_PLAYER)


def answer(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    try:
        found = _answer(record, question, lang)
    except NotPlayed as missing:
        key = "answers.no-night-yet" if missing.number is None else "answers.night-not-played"
        return GameAnswer(message(key, lang, number=missing.number), private=question.seat is not None)
    departed = departures_from(found.citations, record.game.table, lang)
    unsaid = {rule: text for rule, text in departed.items() if rule not in found.citations}
    return found._replace(text=" ".join([found.text, *unsaid.values()]), citations=(*found.citations, *unsaid))


def _answer(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    topic, seat, role = question.topic, question.seat, question.role
    if topic in _ABOUT_THE_TABLE:
        return _ABOUT_THE_TABLE[topic](record, question, lang)
    if seat is not None and seat not in record.game.seats:
        return GameAnswer(message("moderate.no-such-seat", lang, count=len(record.game.seats)), private=False)
    if seat is not None:
        found = _ABOUT_A_PLAYER[topic](record, question, seat, lang)
        return found._replace(private=found.private or not question.by_name)
    if role and topic != "is" and not players.seats_with(record.game, role):
        text = message("finding.not-in-cast", lang, role=dealt_name(role, lang))
        return GameAnswer(text, {"seats": []}, False, ("setup-other-counts",))
    if topic in _ABOUT_THE_MAFIA:
        return _ABOUT_THE_MAFIA[topic](record, question, lang)
    return GameAnswer(message("answers.which-player", lang), private=False)
