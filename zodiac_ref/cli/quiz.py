"""`zodiac quiz`: practise rulings."""

import random
from typing import Annotated

import typer

from zodiac_ref.cli.naming import complete_role, script_language
from zodiac_ref.cli.options import (
    LangOption,
    PlayerCountOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    table_in_force,
    variant_in_force,
)
from zodiac_ref.cli.streams import typed_text
from zodiac_ref.display.keyboard import read_choice
from zodiac_ref.display.quiz import explanation_view, question_view, score_view
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.engine.variant import Variant
from zodiac_ref.learn.quiz import questions
from zodiac_ref.learn.situations import Level
from zodiac_ref.rulebook.casts import cast_advice, dealt_name, is_published
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.userfiles.errors import UserError, excerpt
from zodiac_ref.userfiles.role_names import dealt_role_named
from zodiac_ref.userfiles.table_rules import short_id

_USUAL_COUNT = 10
_SEEDS = 100_000


def command(
    role: Annotated[
        str | None,
        typer.Option("--role", metavar="NAME", help="quiz.help-role", autocompletion=complete_role),
    ] = None,
    level: Annotated[int | None, typer.Option("--level", min=1, max=3, metavar="1|2|3", help="quiz.help-level")] = None,
    count: Annotated[int, typer.Option("--count", min=1, max=100, metavar="N", help="quiz.help-count")] = _USUAL_COUNT,
    seed: Annotated[int | None, typer.Option("--seed", metavar="N", help="quiz.help-seed")] = None,
    player_count: PlayerCountOption = None,
    lang: LangOption = None,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> None:
    typed = excerpt(typed_text([role or ""]))
    lang = choose_language(lang, script_language(typed))
    in_force = variant_in_force(player_count, table, table_file)
    focus = _role(typed, in_force, lang)
    seed = random.randrange(_SEEDS) if seed is None else seed
    screen = open_screen(lang, rtl)
    screen.say(message("quiz.how", lang), "dim")
    if not is_published(in_force.cast):
        screen.say(cast_advice(len(in_force.cast), lang), "warn")

    answered, missed = 0, []
    for question in questions(seed, count, Level(level) if level else None, focus, in_force, lang):
        screen.blank()
        screen.show(*question_view(question, answered + 1, count, lang))
        choice = read_choice(screen, len(question.options))
        if choice is None:
            break
        screen.show(*explanation_view(question, choice - 1, lang))
        answered += 1
        if choice - 1 != question.right:
            missed.append(question)

    if answered:
        given = {"role": focus, "level": level, "count": count != _USUAL_COUNT and count, "player-count": player_count}
        again = [
            f"zodiac quiz --seed {seed}",
            *(f"--{name} {value}" for name, value in given.items() if value),
        ]
        saved = table_in_force(None, None)
        again += [
            f"--table {short_id(rule)}={value}"
            for rule, value in in_force.table.items()
            if value != DEFAULT_TABLE[rule] or value != saved[rule]
        ]
        screen.blank()
        screen.show(*score_view(answered, missed, " ".join(again), lang))


def _role(typed: str, variant: Variant, lang: Lang) -> Role | None:
    role = dealt_role_named(typed) if typed else None
    if typed and role is None:
        raise UserError("roles.not-found", asked=typed)
    if role and role not in variant.cast:
        raise UserError("casts.absent", role=dealt_name(role, lang), count=len(variant.cast))
    return role
