"""The handbook's sections. The search box finds each element of class `item`."""

from zodiac_ref.display.checklist import sheet_view
from zodiac_ref.display.citations import cite, label, status_name
from zodiac_ref.display.document import Block, Heading, Paragraph, spans
from zodiac_ref.display.handbook.markup import Html, Markup, tag
from zodiac_ref.display.matchups import TABLE_MARK, effect_name, move_name
from zodiac_ref.display.roles import card_body, side_name
from zodiac_ref.display.rulebook import chapter_title, example_block, status_legend
from zodiac_ref.engine.cast import ROLES
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.game.wording.sheet import sheet
from zodiac_ref.learn.cards import card
from zodiac_ref.learn.lookup import linked_to, rules_in
from zodiac_ref.learn.matchups import MOVES, Matchup, matchup
from zodiac_ref.rulebook.messages import Lang, message, role_name, sentence_case
from zodiac_ref.rulebook.rules import FaqEntry, Rule, chapters, faq, rules


class Sections:
    def __init__(self, lang: Lang, table: Table) -> None:
        self._lang = lang
        self._table = table
        self._markup = Markup(lang)

    def roles(self) -> list[Html]:
        lang = self._lang
        cards = [card(role, lang, self._table) for role in ROLES]
        index = [tag("a", role_name(each.role, lang), href=f"#role-{each.role}", class_=each.side) for each in cards]
        articles = [
            tag(
                "article",
                tag("h3", role_name(each.role, lang), " ", tag("small", side_name(each.side, lang))),
                self._markup.blocks([Paragraph(each.summary), *card_body(each, lang)]),
                id=f"role-{each.role}",
                class_=f"item card {each.side}",
            )
            for each in cards
        ]
        return [tag("div", *index, class_="chips aside"), tag("div", *articles, class_="cards")]

    def table_rules(self) -> list[Html]:
        lines = []
        for rule in (each for each in rules(self._lang) if each.values):
            value = self._table[rule.id]
            changed = value != DEFAULT_TABLE[rule.id]
            mark = [" ", tag("small", self._say("changed"), class_="status table")] if changed else []
            title = tag("h4", self._link(rule), " ", rule.title, *mark)
            lines.append(tag("article", title, tag("p", rule.values[value]), class_="item"))
        return [tag("p", self._say("about-table"), class_="aside"), *lines]

    def grid(self) -> list[Html]:
        lang = self._lang
        head = [tag("th", sentence_case(move_name(move, lang)), scope="col") for move in MOVES]
        rows = [
            tag(
                "tr",
                tag("th", role_name(role, lang), scope="row"),
                *(self._cell(matchup(move, role, self._table)) for move in MOVES),
            )
            for role in ROLES
        ]
        grid = tag("table", tag("thead", tag("tr", tag("th", self._say("target")), *head)), tag("tbody", *rows))
        return [
            tag(
                "p",
                self._say("about-grid"),
                " ",
                tag("b", self._say("scroll"), class_="narrow"),
                class_="aside",
            ),
            tag("div", grid, class_="grid aside", tabindex="0"),
            tag("p", f"{TABLE_MARK} {message('roles.table-note', lang)}", class_="aside dim"),
        ]

    def rules(self) -> list[Html]:
        lang = self._lang
        index = [tag("a", each.title, href=f"#chapter-{each.id}") for each in chapters(lang)]
        parts = [
            tag(
                "section",
                tag("h3", chapter_title(each, lang)),
                *map(self._rule, rules_in(each, lang)),
                id=f"chapter-{each.id}",
            )
            for each in chapters(lang)
        ]
        legend = tag("div", self._markup.blocks([status_legend(lang)]), class_="aside")
        return [tag("div", *index, class_="chips aside"), legend, *parts]

    def faq(self) -> list[Html]:
        return [
            tag(
                "article",
                tag("h4", self._link(each), " ", each.title),
                tag("p", self._markup.text([each.text, cite(each.rules, self._lang)])),
                id=each.id,
                class_="item",
            )
            for each in faq(self._lang)
        ]

    def checklist(self) -> list[Html]:
        parts: list[list[Block]] = [[]]
        for block in sheet_view(sheet(self._lang, self._table), self._lang):
            if isinstance(block, Heading) and parts[-1]:
                parts.append([])
            parts[-1].append(block)
        named = {f"checklist-{number}": part for number, part in enumerate(parts, 1)}
        index = [
            tag("a", spans(part[0].text)[0].text, href=f"#{name}")
            for name, part in named.items()
            if isinstance(part[0], Heading)
        ]
        articles = [tag("article", self._markup.blocks(part), id=name, class_="item") for name, part in named.items()]
        return [tag("div", *index, class_="chips aside"), *articles]

    def _rule(self, rule: Rule) -> Html:
        lang = self._lang
        status = tag("small", status_name(rule, lang), class_=f"status {rule.status}")
        notes: list[Block] = []
        if rule.values:
            in_force = rule.values[self._table[rule.id]]
            notes.append(Paragraph(self._say("at-this-table", meaning=in_force), "strong"))
        links = {"derives-from": rule.derives_from, "linked": [each.id for each in linked_to(rule, lang)]}
        notes += [
            Paragraph([message(f"rules.{key}", lang), cite(ids, lang)], "dim") for key, ids in links.items() if ids
        ]
        example = self._markup.blocks([example_block(rule, lang)])
        return tag(
            "article",
            tag("h4", self._link(rule), " ", rule.title, " ", status),
            self._markup.blocks([Paragraph(rule.text), *notes]),
            tag("details", tag("summary", message("rules.example", lang)), example) if example else "",
            id=rule.id,
            class_="item",
        )

    def _cell(self, found: Matchup) -> Html:
        effect = effect_name(found, self._lang) + (TABLE_MARK if found.switches else "")
        cited = self._markup.text(cite(found.rules, self._lang))
        return tag("td", effect, tag("small", cited), class_=found.effect)

    def _link(self, shown: Rule | FaqEntry) -> Html:
        return tag("a", label(shown, self._lang), href=f"#{shown.id}", class_="cite")

    def _say(self, key: str, **values: object) -> str:
        return message(f"handbook.{key}", self._lang, **values)
