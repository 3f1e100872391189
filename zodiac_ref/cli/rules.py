"""`zodiac rules`: the contents, a chapter, a role's rules, or one rule."""

from typing import Annotated

import typer

from zodiac_ref.cli.naming import complete_rule, script_language
from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    table_in_force,
)
from zodiac_ref.cli.reference import entry_json, nothing_found
from zodiac_ref.cli.streams import typed_text, write_json
from zodiac_ref.display.document import Block
from zodiac_ref.display.rulebook import chapter_title, contents_view, faq_entry_view, guide_view, rule_view, rules_view
from zodiac_ref.engine.table import Table
from zodiac_ref.language.normalise import fold
from zodiac_ref.learn.lookup import find_chapter, find_faq, find_guide, rules_about, rules_in
from zodiac_ref.rulebook.messages import LANGS, Lang, message, role_name
from zodiac_ref.rulebook.rules import Rule, chapters, find_rule, rules
from zodiac_ref.userfiles.role_names import role_named


def command(
    what: Annotated[
        list[str] | None, typer.Argument(metavar="WHAT", help="rules.help-what", autocompletion=complete_rule)
    ] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> int:
    asked = typed_text(what or ()).strip()
    lang = choose_language(lang, script_language(asked))
    found, view = _look_up(asked, lang, table_in_force(table, table_file))
    if as_json:
        write_json({"rules": [entry_json(rule) for rule in found]})
    else:
        open_screen(lang, rtl).show(*view or nothing_found("rules.not-found", asked, "zodiac search", lang))
    return 0 if found else 1


def _look_up(asked: str, lang: Lang, table: Table) -> tuple[list[Rule], list[Block]]:
    if not asked:
        return list(rules(lang)), contents_view(lang)
    if rule := find_rule(asked, lang):
        return [rule], rule_view(rule, lang, table)
    if chapter := find_chapter(asked, lang):
        found = rules_in(chapter, lang)
        return found, rules_view(chapter_title(chapter, lang), found, lang, table)
    if fold(asked) in (message("rules.all", each) for each in LANGS):
        views = [_look_up(each.number, lang, table)[1] for each in chapters(lang)]
        return list(rules(lang)), [block for view in views for block in view]
    if fold(asked).startswith("faq") and (shown := find_faq(asked, lang)):
        return [rule for rule in rules(lang) if rule.id in shown.rules], faq_entry_view(shown, lang, table)
    if guide := find_guide(asked, lang):
        behind = {rule for each in guide for rule in each.rules}
        return [rule for rule in rules(lang) if rule.id in behind], guide_view(guide, lang, table)
    if (role := role_named(asked)) and (found := rules_about(role, lang)):
        return found, rules_view(role_name(role, lang), found, lang, table)
    return [], []
