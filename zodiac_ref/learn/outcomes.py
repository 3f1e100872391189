"""An outcome with no reasons given, as an example ends or a quiz offers it."""

from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.rulebook.messages import Lang, listed, message, role_phrase, sentence_case


class Answer(NamedTuple):
    status: str  # ruled or illegal
    out: tuple[Role, ...] = ()
    results: tuple[tuple[str, str | int], ...] = ()


def word_outcome(answer: Answer, lang: Lang) -> str:
    if answer.status == "illegal":
        return message("outcome.illegal", lang)
    sentences = [word_result(key, value, lang) for key, value in answer.results]
    if answer.out:
        who = listed([_counted(role, answer.out.count(role), lang) for role in dict.fromkeys(answer.out)], lang)
        key = "outcome.one-leaves" if len(answer.out) == 1 else "outcome.several-leave"
        sentences.insert(0, sentence_case(message(key, lang, who=who)))
    elif not {"winner", "votes_needed", "vote"} & dict(answer.results).keys():
        sentences.insert(0, message("outcome.nobody-leaves", lang))
    return " ".join(sentences)


def word_result(key: str, value: str | int, lang: Lang) -> str:
    if isinstance(value, int):
        return message(f"outcome.{key}", lang, count=value)
    return message(f"outcome.{key}-{value}", lang)


def _counted(role: Role, count: int, lang: Lang) -> str:
    return role_phrase(role, lang) if count == 1 else message(f"ruling.several-{role}", lang, count=count)
