"""Match-ups in words."""

from collections.abc import Iterable, Sequence

from zodiac_ref.display.citations import cite
from zodiac_ref.display.document import Span
from zodiac_ref.engine.cast import OWNER, SIDE_OF, Ability, Side
from zodiac_ref.learn.matchups import Effect, Matchup, Move
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import Lang, listed, message, role_phrase, sentence_case

TABLE_MARK = "*"
_NAMED_AT_MOST = 4


def move_name(move: Move, lang: Lang) -> str:
    return message(f"roles.move-{move}", lang)


def effect_name(found: Matchup, lang: Lang) -> str:
    actor = OWNER.get(found.move) if isinstance(found.move, Ability) else None
    return message(f"roles.effect-{found.effect}", lang, actor=role_phrase(actor, lang) if actor else "")


def cited(found: Sequence[Matchup], lang: Lang) -> list[Span]:
    """The rule numbers, after a mark if a table rule is among them."""
    mark = [Span(TABLE_MARK, "warn")] if any(each.switches for each in found) else []
    return [*mark, cite((rule for each in found for rule in each.rules), lang)]


def outgoing_lines(does: Sequence[Matchup], lang: Lang) -> list[list[Span]]:
    """One ability on every role, a line for each result, the commonest last."""
    groups: dict[tuple[Effect, bool], list[Matchup]] = {}
    for each in does:
        groups.setdefault((each.effect, "table-own-team" in each.rules), []).append(each)
    ordered = sorted(groups.values(), key=len)
    lines = []
    for group in ordered:
        if len(group) == len(does):
            who = message("roles.anyone", lang)
        elif group is ordered[-1] and len(group) > _NAMED_AT_MOST:
            who = message("roles.any-town" if _is_all_of_town(group, does) else "roles.anyone-else", lang)
        else:
            who = listed([dealt_name(each.target, lang) for each in group], lang)
        lines.append([Span(f"{who}: ", "strong"), Span(effect_name(group[0], lang)), *cited(group, lang)])
    return lines


def incoming_lines(meets: Iterable[Matchup], lang: Lang) -> list[list[Span]]:
    return [
        [
            Span(f"{sentence_case(move_name(each.move, lang))}: ", "strong"),
            Span(effect_name(each, lang)),
            *cited([each], lang),
        ]
        for each in meets
    ]


def _is_all_of_town(group: Sequence[Matchup], does: Sequence[Matchup]) -> bool:
    return list(group) == [each for each in does if SIDE_OF[each.target] is Side.TOWN]
