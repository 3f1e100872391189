"""A quiz question, its explanation, and the score."""

import re
from collections.abc import Sequence

from zodiac_ref.display.citations import cite, rule_block, rule_line
from zodiac_ref.display.document import Block, Bullets, Group, Heading, Panel, Paragraph, Span
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.situation import Handshake, Night, Situation
from zodiac_ref.learn.outcomes import Answer, word_outcome, word_result
from zodiac_ref.learn.quiz import WHO_LEAVES, Question
from zodiac_ref.learn.situations import Level, actions_in, roles_in
from zodiac_ref.learn.telling import describe_events
from zodiac_ref.rulebook.messages import Lang, listed, message, role_phrase
from zodiac_ref.rulebook.rules import entry, rule_with_id


def question_view(question: Question, number: int, count: int, lang: Lang) -> list[Block]:
    scene, asked, options = question_parts(question, lang)
    return [
        Panel(scene, message("quiz.number", lang, number=number, count=count), "accent"),
        Group([Paragraph(asked, "strong"), Bullets(options, numbered=True)]),
    ]


def question_parts(question: Question, lang: Lang) -> tuple[list[Block], str, list[str]]:
    """The situation, what is asked, and the options."""
    scene, events = _told(question.situation, lang)
    settings = [_setting(rule, value, lang) for rule, value in question.table_values]
    situation = question.situation
    standing = map(situation.state.role, situation.state.alive) if not actions_in(situation) else ()
    if situation.sides_known and Role.MAFIA in (*roles_in(situation), *standing):
        settings.append(Paragraph(message("quiz.plain-mafia", lang), "warn"))
    whole_night = question.level is Level.WHOLE_NIGHT
    asked = message("quiz.ask-morning" if whole_night else f"quiz.ask-{question.topic}", lang)
    options = [_option(option, question.topic, lang) for option in question.options]
    return [Paragraph(scene), Bullets(events), *settings], asked, options


def explanation_view(question: Question, chosen: int, lang: Lang) -> list[Block]:
    if chosen == question.right:
        mark = Paragraph(message("quiz.right", lang), "good")
    else:
        mark = Paragraph(message("quiz.wrong", lang, number=question.right + 1), "bad")
    return [Group([mark, *reasons_view(question, lang)]), rule_block(entry(question.lessons[0], lang), lang)]


def reasons_view(question: Question, lang: Lang) -> list[Block]:
    ruling = question.ruling
    verdict = Paragraph([Span(ruling.verdict, "strong"), cite(question.lessons, lang)])
    reasons = re.findall(r"\S.*?\.(?= |$)", ruling.text.removeprefix(ruling.verdict))
    return [verdict, Bullets(reasons)]


def score_view(answered: int, missed: Sequence[Question], again: str, lang: Lang) -> list[Block]:
    score = message("quiz.score", lang, right=answered - len(missed), count=answered)
    blocks: list[Block] = [Panel([Paragraph(score, "strong")], style="warn" if missed else "good")]
    if lessons := dict.fromkeys(rule for question in missed for rule in question.lessons):
        lines = [rule_line(entry(rule, lang), lang) for rule in lessons]
        blocks += [Heading(message("quiz.reread", lang)), Bullets(lines)]
    return [*blocks, Paragraph([message("quiz.again", lang), " ", Span(again, "code")])]


def _setting(rule_id: str, value: str, lang: Lang) -> Block:
    rule = rule_with_id(rule_id, lang)
    return Paragraph(message(f"quiz.{rule.status}-rule", lang, meaning=rule.values[value]), "warn")


def _told(situation: Situation, lang: Lang) -> tuple[str, list[str]]:
    """The scene in a sentence, and the events."""
    state, first = situation.state, situation.events[0]
    if isinstance(first, Night):
        return message("quiz.night", lang, number=first.number), describe_events(situation, lang)
    if not situation.sides_known:
        return message("quiz.head-count", lang, count=len(state.alive)), []
    who = listed([role_phrase(state.role(seat), lang) for seat in sorted(state.alive)], lang)
    events = describe_events(situation, lang) if isinstance(first, Handshake) else []
    return message("quiz.survivors", lang, who=who), events


def _option(option: Answer, topic: str, lang: Lang) -> str:
    if topic == WHO_LEAVES or not option.results:
        return word_outcome(option, lang)
    return word_result(*option.results[0], lang)
