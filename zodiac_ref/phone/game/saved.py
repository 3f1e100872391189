"""The games that the phone holds, and the scores over them."""

from collections.abc import Sequence
from datetime import date, timedelta

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.game.evening.score_sheets import scores_csv, scores_part
from zodiac_ref.game.evening.scores import Played, tonight
from zodiac_ref.game.wording.labels import when
from zodiac_ref.phone.device import OPEN_GAME, Device
from zodiac_ref.phone.game import storage
from zodiac_ref.phone.game.controls import report_html
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.widgets import button, file_button, group, link, row, two_lines, typed
from zodiac_ref.rulebook.messages import digits, message, sentence_case

_LATEST = 8  # each is replayed to be listed


def screen(device: Device, path: Sequence[str], tap: Tap) -> Screen | None:
    """None once a game has been opened."""
    if tap.verb == "import":
        name, content = tap.file()
        storage.bring_in(device, content, name)
        return None
    match path:
        case ["scores", *rest]:
            return _scores(device, tap, all_time=bool(rest))
        case ["all", name, *rest] if name in device.files:
            if tap.verb == "open":
                device.write(OPEN_GAME, name)
                device.open_game()  # Its error says why it cannot be read.
                return None
            if tap.verb != "delete":
                return _one_game(device, name, tap, is_deleting=bool(rest))
            storage.delete(device, name)
    route = "game/all" if path[:1] == ["all"] else "game"
    return _games(device, None if tap.verb == "older" else _LATEST)._replace(route=route)


def _games(device: Device, most: int | None) -> Screen:
    say, names = device.say, storage.names(device)
    body = [tag("p", say("about-game"))]
    if names:
        entries = [link(f"game/all/{name}", _caption(device, name)) for name in names[:most]]
        older = [button("older", say("older-games"))] * (len(entries) < len(names))
        body = [group("stack list", [*entries, *older])]
    scores = [link("game/scores", say("scores"))] * bool(names)
    dock = [
        row(file_button("import", say("import")), *scores),
        row(link("game/new", say("new-game"), class_="primary")),
    ]
    return Screen(say("games" if names else "run-a-game"), body, dock)


def _caption(device: Device, name: str) -> Html:
    lang, played = device.lang, storage.summary(device, name)
    if played is None:
        return two_lines(device.say("unreadable"), name)
    if played.winner:
        state = message(f"games.won-{played.winner}", lang)
    else:
        state = message("games.unfinished", lang, place=when(played.game, lang))
    parts = [*_age(device, played), device.say("players", count=len(played.game.names))]
    return two_lines(sentence_case(state), message("common.comma", lang).join(parts))


def _age(device: Device, played: Played) -> list[str]:
    """In days, since a Persian table does not count by the Gregorian calendar."""
    if played.started is None:
        return []
    days = max((date.today() - played.started.date()).days, 0)
    day = message("moderate.age-" + {0: "today", 1: "yesterday"}.get(days, "days"), device.lang, count=days)
    return [f"{day} {digits(f'{played.started:%H:%M}', device.lang)}"]


def _one_game(device: Device, name: str, tap: Tap, is_deleting: bool) -> Screen:
    say, played = device.say, storage.summary(device, name)
    if tap.verb == "export":
        device.offer(name, device.files[name])
    players = [tag("li", typed(each)) for each in played.game.names] if played else []
    body = [tag("p", _caption(device, name), class_="panel list"), tag("ol", *players, class_="panel players")]
    export = button("export", say("export"))
    if is_deleting:
        warning = tag("p", say("delete-for-good"), class_="panel bad")
        return Screen(say("delete"), [warning, *body], [row(button("delete", say("delete"), class_="danger"), export)])
    dock = [
        row(export, link(f"game/all/{name}/delete", say("delete"), class_="danger")),
        row(button("open", say("open"), class_="primary")),
    ]
    return Screen(say("tab-game"), body, dock)


def _scores(device: Device, tap: Tap, all_time: bool) -> Screen:
    say = device.say
    since = "" if all_time else f"zodiac-{date.today() - timedelta(days=1)}"
    read = (storage.summary(device, name) for name in storage.names(device) if name >= since)
    games = [each for each in read if each]
    games = games if all_time else tonight(games)
    if tap.verb == "csv":
        device.offer("zodiac-scores.csv", scores_csv(games))
    spans = (
        link(route, say(key), aria_current=str(is_shown).lower())
        for route, key, is_shown in (
            ("game/scores", "tonight", not all_time),
            ("game/scores/all", "all-time", all_time),
        )
    )
    body = [row(*spans), tag("div", *report_html([scores_part(games, device.lang)], device.lang), class_="scores")]
    return Screen(say("scores"), body, [row(button("csv", say("as-csv")))])
