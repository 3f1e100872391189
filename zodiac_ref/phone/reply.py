"""A reply on the phone: the verdict first, each reading a button, each rule a tap away."""

from collections.abc import Iterator, Sequence

from zodiac_ref.asking.reply import Reply
from zodiac_ref.display.citations import cite, label
from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.language.normalise import MAX_TEXT_CHARS
from zodiac_ref.phone.widgets import button, group, icon, markup, page_button, row
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.rulebook.rules import entry

_MOST_RULES_LISTED = 4


def reply_html(reply: Reply) -> Html:
    """A reading's button sends `pick N`."""
    lang = reply.language
    return tag("div", *_parts(reply), lang=lang, dir="rtl" if lang == "fa" else "ltr")


def asked_html(text: str) -> Html:
    return tag("p", text, class_="panel asked", dir="auto")


def composer(hint: str, lang: Lang) -> Html:
    """Sends `ask`, with the field `text`. A keyboard's own microphone dictates into it."""
    limit = str(MAX_TEXT_CHARS + 1)
    field = tag("input", name="text", placeholder=hint, aria_label=hint, enterkeyhint="send", maxlength=limit)
    return row(field, button("ask", icon("send"), class_="primary icon", aria_label=message("phone.send", lang)))


def copy_button(reply: Reply, lang: Lang) -> Html:
    """Nothing for a reply that is no ruling, or that would give a secret away."""
    if reply.status == "unclear" or reply.private:
        return Html("")
    words = (tag("span", message(f"phone.copy-{when}", lang), class_=when) for when in ("before", "after"))
    return page_button("copy", *words, value=_for_a_chat(reply), aria_live="polite")


def rule_links(ids: Sequence[str], lang: Lang) -> Html:
    shown = (entry(each, lang) for each in ids)
    links = (
        tag("a", tag("b", label(each, lang), class_="number"), each.title, href=f"#{each.id}", class_="button")
        for each in shown
    )
    return group("stack list", links)


def _parts(reply: Reply) -> Iterator[Html]:
    lang, text = reply.language, markup(reply.language).text
    verdict = reply.verdict if reply.text.startswith(reply.verdict) else ""
    tone = {"illegal": "bad", "unclear": "warn"}.get(reply.status, "warn" if reply.table_rules else "good")
    yield tag(
        "div",
        tag("small", message("ask.private", lang)) if reply.private else "",
        tag("p", text(verdict), class_="large") if verdict else "",
        *(tag("p", text(line)) for line in reply.text.removeprefix(verdict).strip().splitlines()),
        class_=f"panel verdict {tone}",
        tabindex="-1",
        data_focus="true",
    )
    yield from (tag("p", tag("span", name, class_="dim"), " ", line) for name, line in _reading(reply))
    if reply.readings and reply.status == "answered":
        yield tag("h2", message("ask.or-did-it-happen", lang))
    yield group("stack list", (_offer(number, each) for number, each in enumerate(reply.readings, 1)))
    for other in reply.alternatives:
        heading = message("ask.other-way", lang, number=label(entry(other.table_rule, lang), lang))
        yield tag("div", tag("small", text(heading)), tag("p", text(other.text)), class_="panel")
    listed = (reply.deciding or reply.citations)[:_MOST_RULES_LISTED]
    yield rule_links(listed, lang)
    if rest := [each for each in reply.citations if each not in (*listed, *reply.runners_up)]:
        yield tag("p", text([message("ask.see-also", lang), cite(rest, lang)]), class_="dim")
    if others := [each for each in reply.runners_up if each not in listed]:
        yield tag("h2", message("ask.runners-up", lang))
        yield rule_links(others, lang)


def _offer(number: int, reading: Reply) -> Html:
    """With its verdict, so that the right one need not even be tapped."""
    lang = reading.language
    verdict = tag("small", message("ask.if-so", lang), " ", tag("b", reading.verdict or reading.text))
    return button(f"pick {number}", tag("span", message("ask.separator", lang).join(reading.understood), verdict))


def _reading(reply: Reply) -> list[tuple[str, str]]:
    lang = reply.language
    parts = {"ask.understood": reply.understood, "ask.assumed": reply.assumptions}
    return [(message(key, lang), message("ask.separator", lang).join(lines)) for key, lines in parts.items() if lines]


def _for_a_chat(reply: Reply) -> str:
    lang = reply.language
    lines = [*(" ".join(part) for part in _reading(reply)), reply.text]
    for other in reply.alternatives:
        lines.append(
            f"{message('ask.other-way', lang, number=label(entry(other.table_rule, lang), lang))} {other.text}"
        )
    cited = (entry(each, lang) for each in reply.deciding or reply.citations[:1])
    return "\n".join([*lines, *(f"{label(each, lang)} {each.title}" for each in cited)])
