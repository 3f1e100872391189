"""The table's usual rules, its number of players, its notes and its timers."""

from collections.abc import Callable, Iterator, Sequence

from zodiac_ref.display.citations import cite
from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.engine.variant import PLAYER_COUNTS
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.widgets import button, choice, file_button, group, icon, link, markup, row, two_lines
from zodiac_ref.rulebook.casts import cast_advice
from zodiac_ref.rulebook.messages import Lang, digits
from zodiac_ref.rulebook.rules import chapters, rules

_SECONDS_A_TAP = 15
_LONGEST_NOTES = 2000


class SettingsTab:
    def __init__(self, device: Device) -> None:
        self._device = device

    def screen(self, path: Sequence[str], tap: Tap) -> Screen:
        device, say = self._device, self._device.say
        name, _, value = tap.argument.partition("=")
        match tap.verb:
            case "rule":
                table = {**device.usual.table, name: value}
                device.change_settings(table={rule: now for rule, now in table.items() if now != DEFAULT_TABLE[rule]})
            case "import":
                self._import(*tap.file())
            case "players":
                device.change_settings(players=int(name))
            case "seconds":
                device.change_settings(seconds=device.seconds | {name: max(int(value), 0)})
            case "notes":
                lines = (" ".join(line.split()) for line in tap.fields["notes"].splitlines())
                device.change_settings(notes=[line for line in lines if line])
                path = ()
        page = path[0] if path else ""
        pages = {"rules": self._rules, "players": self._players, "notes": self._notes, "timers": self._timers}
        if page in pages:
            in_game = device.in_force != device.usual and page != "timers"
            body = [tag("p", say("game-keeps-rules"), class_="panel warn") if in_game else Html(""), *pages[page]()]
            dock = [row(button("notes", say("save"), class_="primary"))] * (page == "notes")
            return Screen(say(f"set-{page}"), body, dock)
        return Screen(say("tab-settings"), [group("stack list", self._contents())], route="settings")

    def _import(self, name: str, content: bytes) -> None:
        from zodiac_ref.userfiles.table_rules import parse_table_file
        from zodiac_ref.userfiles.text import decode

        table, notes = parse_table_file(decode(content, name))
        self._device.change_settings(table=table, notes=notes)

    def _contents(self) -> Iterator[Html]:
        device, usual = self._device, self._device.usual
        changed = sum(value != DEFAULT_TABLE[rule] for rule, value in usual.table.items())
        summaries = {
            "rules": device.say("rules-changed" if changed else "rules-unchanged", count=changed),
            "players": device.say("players", count=len(usual.cast)),
            "notes": device.say("about-notes"),
            "timers": device.say("timers", **device.seconds),
        }
        for page, summary in summaries.items():
            yield link(f"settings/{page}", two_lines(device.say(f"set-{page}"), summary))

    def _rules(self) -> list[Html]:
        device = self._device
        from_file = row(file_button("import", device.say("import-table")))
        return [from_file, *switches(device.usual.table, device.lang, lambda rule, value: f"rule {rule}={value}")]

    def _players(self) -> list[Html]:
        lang, count = self._device.lang, len(self._device.usual.cast)
        counts = (choice(f"players {each}", digits(each, lang), chosen=each == count) for each in PLAYER_COUNTS)
        return [group("numbers", counts), tag("p", markup(lang).text(cast_advice(count, lang)), class_="panel")]

    def _notes(self) -> list[Html]:
        text = "\n".join(self._device.usual.notes)
        field = tag("textarea", text, name="notes", rows="8", dir="auto", maxlength=str(_LONGEST_NOTES))
        return [tag("label", self._device.say("about-notes"), field)]

    def _timers(self) -> list[Html]:
        say = self._device.say
        lines = []
        for name, seconds in self._device.seconds.items():
            what = say(f"timer-{name}", seconds=say("seconds", count=seconds) if seconds else say("no-timer"))
            lines.append(stepper(what, f"seconds {name}", seconds, _SECONDS_A_TAP, self._device))
        return lines


def stepper(what: str, action: str, value: int, step: int, device: Device) -> Html:
    """Sends `action=VALUE`."""
    less, more = (
        button(f"{action}={value + change}", icon(name), class_="icon", aria_label=device.say(name, what=what))
        for name, change in (("less", -step), ("add", step))
    )
    return tag("div", tag("span", what), less, more, class_="row stepper")


def switches(table: Table, lang: Lang, action: Callable[[str, str], str]) -> list[Html]:
    """Every table rule and house rule, with a button for each of its values."""
    parts = []
    for chapter in chapters(lang):
        found = [rule for rule in rules(lang) if rule.values and rule.chapter == chapter.id]
        parts += [tag("h2", chapter.title)] if found else []
        for rule in found:
            values = (
                choice(action(rule.id, value), meaning, chosen=table[rule.id] == value)
                for value, meaning in rule.values.items()
            )
            title = tag("h4", markup(lang).text([rule.title, cite([rule.id], lang)]))
            parts.append(tag("div", title, group("stack list", values), role="group", aria_label=rule.title))
    return parts
