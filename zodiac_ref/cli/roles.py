"""`zodiac roles`: the cast, or one role's card."""

from typing import Annotated

import typer

from zodiac_ref.cli.naming import complete_role
from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    PlayerCountOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    variant_in_force,
)
from zodiac_ref.cli.reference import nothing_found
from zodiac_ref.cli.streams import typed_text, write_json
from zodiac_ref.display.document import Block, Group, Paragraph
from zodiac_ref.display.roles import card_view, cast_view
from zodiac_ref.engine.cast import SIDE_OF, Role, Side
from zodiac_ref.engine.variant import Variant
from zodiac_ref.learn.cards import Card, card
from zodiac_ref.learn.matchups import Matchup
from zodiac_ref.rulebook.casts import dealt_name, is_published, word_absence, word_source
from zodiac_ref.rulebook.messages import Lang, message, role_phrase
from zodiac_ref.userfiles.errors import excerpt
from zodiac_ref.userfiles.role_names import dealt_role_named


def command(
    name: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="roles.help-name", autocompletion=complete_role)
    ] = None,
    player_count: PlayerCountOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> int:
    in_force = variant_in_force(player_count, table, table_file)
    asked = excerpt(typed_text(name or ()))
    found, nearest, own_language = _read_name(asked, in_force) if asked else (list(in_force.roles), None, None)
    lang = choose_language(lang, own_language)
    if as_json:
        cards = [{**_card_json(card(role, lang, in_force), lang), "count": in_force.cast.count(role)} for role in found]
        write_json({"roles": cards, "published": is_published(in_force.cast)} if found else {"roles": []})
    elif len(found) == 1:
        open_screen(lang, rtl).show(*_one_card(found[0], lang, in_force))
    elif found:
        open_screen(lang, rtl).show(*cast_view(found, lang, in_force))
    else:
        open_screen(lang, rtl).show(*_no_such_role(asked, nearest, lang, in_force))
    return 0 if found else 1


def _one_card(role: Role, lang: Lang, variant: Variant) -> list[Block]:
    notices = [] if role in variant.cast else [word_absence(role, variant.cast, lang)]
    notices += [] if is_published(variant.cast) else [word_source(variant.cast, lang)]
    return [Group([*card_view(card(role, lang, variant), lang), *(Paragraph(each, "warn") for each in notices)])]


def _read_name(asked: str, variant: Variant) -> tuple[list[Role], Role | None, Lang | None]:
    """The roles meant, the nearest to a role of another scenario, and the language of the name."""
    from zodiac_ref.language.lexer import scan

    tokens, lang = scan(asked)
    if len(tokens) == 1 and tokens[0].tag == "side":
        return [role for role in variant.roles if SIDE_OF[role] is Side(tokens[0].value)], None, lang
    if role := dealt_role_named(asked):
        return [role], None, lang
    return [], next((Role(token.value) for token in tokens if token.tag == "foreign"), None), lang


def _no_such_role(asked: str, nearest: Role | None, lang: Lang, variant: Variant) -> list[Block]:
    if nearest is None:
        return [
            *nothing_found("roles.not-found", asked, "zodiac search", lang),
            *cast_view(variant.roles, lang, variant),
        ]
    return [Paragraph(message("roles.other-scenario", lang, asked=asked, role=role_phrase(nearest, lang)), "warn")]


def _card_json(shown: Card, lang: Lang) -> dict[str, object]:
    def matchups(*found: Matchup) -> list[dict[str, object]]:
        return [each._asdict() for each in found]

    return {
        "id": shown.role,
        "title": dealt_name(shown.role, lang),
        "text": shown.summary,
        "side": shown.side,
        "goal": shown.goal._asdict(),
        "wakes": shown.wakes._asdict(),
        "abilities": [each._asdict() for each in shown.abilities],
        "mistakes": [each._asdict() for each in shown.mistakes],
        "inquiry": shown.inquiry.effect,
        "removed_by": matchups(*shown.removed_by),
        "removed_when_blocked": matchups(*shown.removed_when_blocked),
        "does": matchups(*shown.does),
        "meets": matchups(*shown.meets),
    }
