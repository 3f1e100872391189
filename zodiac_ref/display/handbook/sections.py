"""The handbook's sections. The search box finds each element of class `item`."""

from zodiac_ref.display.checklist import sheet_view
from zodiac_ref.display.citations import cite, label, status_name
from zodiac_ref.display.document import Block, Heading, Paragraph, spans
from zodiac_ref.display.handbook.markup import Html, Markup, tag
from zodiac_ref.display.matchups import TABLE_MARK, effect_name, move_name
from zodiac_ref.display.roles import card_body, side_name
from zodiac_ref.display.rulebook import chapter_title, example_block, guide_body, status_legend
from zodiac_ref.engine.table import DEFAULT_TABLE, departures
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.wording.sheet import sheet
from zodiac_ref.learn.cards import card
from zodiac_ref.learn.lookup import linked_to, rules_in
from zodiac_ref.learn.matchups import Matchup, matchup_in, moves_in
from zodiac_ref.rulebook.casts import dealt_name, is_published, word_absence, word_cast, word_source
from zodiac_ref.rulebook.in_force import changes_to, word_departure, word_setting
from zodiac_ref.rulebook.messages import Lang, message, sentence_case
from zodiac_ref.rulebook.rules import FaqEntry, Rule, chapters, faq, glossary, how_to_play, rule_with_id, rules


class Sections:
    def __init__(self, lang: Lang, variant: Variant) -> None:
        self._lang = lang
        self._variant = variant
        self._table = variant.table
        self._markup = Markup(lang)

    def guide(self) -> list[Html]:
        lang, cast = self._lang, self._variant.cast
        shown = how_to_play(lang)
        ours = [] if is_published(cast) else [Paragraph(self._cast(), "strong")]
        body = self._markup.blocks([guide_body(shown, lang, self._table), *ours])
        return [tag("article", tag("h4", shown.title), body, id=shown.id, class_="item")]

    def glossary(self) -> list[Html]:
        return [
            tag(
                "article",
                tag("h4", each.title),
                self._markup.blocks([guide_body(each, self._lang, self._table)]),
                id=each.id,
                class_="item",
            )
            for each in glossary(self._lang)
        ]

    def roles(self) -> list[Html]:
        lang = self._lang
        cards = [card(role, lang, self._variant) for role in self._variant.roles]
        index = [tag("a", dealt_name(each.role, lang), href=f"#role-{each.role}", class_=each.side) for each in cards]
        articles = [
            tag(
                "article",
                tag("h3", dealt_name(each.role, lang), " ", tag("small", side_name(each.side, lang))),
                self._markup.blocks([Paragraph(each.summary), *card_body(each, lang)]),
                id=f"role-{each.role}",
                class_=f"item card {each.side}",
            )
            for each in cards
        ]
        about = tag("p", self._cast(), class_="aside")
        return [about, tag("div", *index, class_="chips aside"), tag("div", *articles, class_="cards")]

    def table_rules(self) -> list[Html]:
        """What is particular to the club comes first: its notes, then its house rules."""
        lang, table = self._lang, self._table
        parts = []
        if notes := self._variant.notes:
            items = tag("ul", *(tag("li", note, dir="auto") for note in notes))
            parts.append(tag("article", tag("h4", self._say("notes")), items, id="club-notes", class_="item"))
        for house in departures(table):
            parts.append(self._setting(rule_with_id(house, lang), word_departure(house, table, lang)))
        parts.append(tag("p", self._say("about-table"), class_="aside"))
        open_points = (rule for rule in rules(lang) if rule.status == "table")
        return [*parts, *(self._setting(rule, rule.values[table[rule.id]]) for rule in open_points)]

    def grid(self) -> list[Html]:
        lang = self._lang
        moves = moves_in(self._variant)
        head = [tag("th", sentence_case(move_name(move, lang)), scope="col") for move in moves]
        rows = [
            tag(
                "tr",
                tag("th", dealt_name(role, lang), scope="row"),
                *(self._cell(matchup_in(self._variant, move, role)) for move in moves),
            )
            for role in self._variant.roles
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
        for block in sheet_view(sheet(self._lang, self._variant), self._lang):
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

    def _cast(self) -> str:
        cast = self._variant.cast
        return " ".join([word_source(cast, self._lang), *word_cast(cast, self._lang)])

    def _setting(self, rule: Rule, meaning: str) -> Html:
        kind = self._say("changed") if rule.status == "table" else status_name(rule, self._lang)
        changed = self._table[rule.id] != DEFAULT_TABLE[rule.id]
        mark = [" ", tag("small", kind, class_="status table")] if changed else []
        title = tag("h4", self._link(rule), " ", rule.title, *mark)
        return tag("article", title, tag("p", self._markup.text(meaning)), class_="item")

    def _rule(self, rule: Rule) -> Html:
        lang = self._lang
        status = tag("small", status_name(rule, lang), class_=f"status {rule.status}")
        notes: list[Block] = []
        if rule.values:
            notes.append(Paragraph(word_setting(rule.id, self._table, lang), "strong"))
        else:
            notes += [Paragraph(change, "strong") for change in changes_to(rule, self._table, lang).values()]
        cast = self._variant.cast
        if rule.id == "setup-cast" and not is_published(cast):
            notes.append(Paragraph(self._cast(), "strong"))
        elif rule.roles and rule.roles[0] not in cast:
            notes.append(Paragraph(word_absence(rule.roles[0], cast, lang), "dim"))
        links = {"derives-from": rule.derives_from, "linked": [each.id for each in linked_to(rule, lang)]}
        notes += [
            Paragraph([message(f"rules.{key}", lang), cite(ids, lang)], "dim") for key, ids in links.items() if ids
        ]
        example = self._markup.blocks([example_block(rule, lang, self._table)])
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
