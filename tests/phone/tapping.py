"""Stands in for the page's script: it keeps the stored files, and taps only what the screen offers."""

from base64 import b64encode
from html.parser import HTMLParser

from zodiac_ref.phone.app import App

NAMES = ["Ali", "Sara", "Reza", "Mina", "Nima", "Negar", "Amir", "Zahra", "Kian", "Shirin", "Omid", "Leila"]


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.actions, self.routes, self.sheets, self.tags, self.marks = [], [], [], set(), {}
        self.text = self.in_view = ""  # without, in the second, what a closed <details> holds
        self._is_folded = False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        self.tags.add(tag)
        self._is_folded |= tag == "details"
        if tag == "form":
            self.marks = found
        elif tag == "button" and not found.keys() & {"disabled", "hidden", "data-page"}:
            self.actions.append(found["value"])
        elif tag == "a":
            (self.routes if "data-route" in found else self.sheets).append(found["href"][1:])

    def handle_endtag(self, tag):
        self._is_folded &= tag != "details"

    def handle_data(self, data):
        self.text += data
        self.in_view += "" if self._is_folded else data


class Phone:
    def __init__(self, lang="en", files=None, route="game"):
        self.lang, self.files, self.handbook = lang, dict(files or {}), None
        self._app = App(self.files)
        self.open(route)

    def open(self, route, action="", fields=None, **more):
        view = self._app.view(route, self.lang, action, fields, **more)
        self.files = {name: text for name, text in (self.files | view["changes"]).items() if text is not None}
        self.route, self.html, self.download = view["route"], view["html"], view["download"]
        self.handbook = view["reference"] or self.handbook
        self.screen = Parsed(self.html)
        return self

    def follow(self, *routes):
        for route in routes:
            assert route in self.screen.routes
            self.open(route)
        return self

    def tap(self, action, **fields):
        assert action in self.screen.actions
        return self.open(self.route, action, fields)

    def give(self, action, content, name="file.txt"):
        return self.open(self.route, action, {"file": f"{name}\n{b64encode(content).decode()}"})

    @property
    def step(self):
        return self.screen.marks.get("data-step")

    @property
    def game_file(self):
        return self.files[self.files["open-game"]]

    def start(self, names=NAMES):
        return self.open("game/new").tap("names", names="\n".join(names)).tap("start")

    def onward(self):
        """The actions that move the game on."""
        return [each for each in self.screen.actions if each not in ("do undo", "stay") and "=" not in each]

    def play_to(self, step, chance=None):
        while self.step != step:
            self.tap(chance.choice(self.onward()) if chance else self.onward()[-1 if self.step != "deal" else 0])
        return self
