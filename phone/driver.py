"""Uses the app in a browser as a person would, for the browser tests, the benchmark and the README's pictures."""

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import BrowserContext, Locator, Page


class Driver:
    def __init__(self, browser: BrowserContext, address: str | Path, wait: bool = True) -> None:
        self.page: Page = browser.new_page()
        self.page.goto(address.as_uri() if isinstance(address, Path) else address, wait_until="commit")
        if wait:
            self.wait_for_engine()

    def wait_for_engine(self, state: str = "") -> None:
        """With the state `warm`, until numpy and the network have loaded too."""
        self.page.wait_for_selector(f"body[data-engine{f'={state}' if state else ''}]")
        self.settle()

    def settle(self) -> None:
        self.page.wait_for_selector("body:not([aria-busy])")

    def tap(self, control: str | Locator) -> None:
        (self.page.locator(control).locator("visible=true") if isinstance(control, str) else control).first.click()
        self.settle()

    def press(self, action: str) -> None:
        self.tap(f"button[value='{action}']")

    def open(self, route: str) -> None:
        self.tap(f"a[data-route='{route}']")

    def back(self) -> None:
        route = self.page.evaluate("history.state.trail.at(-1)")
        self.page.evaluate("history.back()")
        while self.page.evaluate("history.state.trail.at(-1)") == route:
            self.page.wait_for_timeout(20)
        self.settle()

    def speak(self, lang: str) -> None:
        self.open("settings")
        self.tap(f"#device [data-page=language][value={lang}]")

    def ask(self, text: str) -> None:
        self.page.fill("#screen [name=text]", text)
        self.page.keyboard.press("Enter")
        self.settle()

    def start_game(self, names: list[str]) -> None:
        self.open("game")
        self.open("game/new")
        self.page.fill("[name=names]", "\n".join(names))
        self.press("names")
        self.press("start")

    @property
    def step(self) -> str | None:
        step: str | None = self.page.evaluate("document.querySelector('#screen form').dataset.step")
        return step

    @property
    def text(self) -> str:
        return self.page.inner_text("#screen")

    def play(self, choose: Callable[[str | None, list[str]], str]) -> None:
        """One tap of a game: `choose` is given the step and the actions that would move it on."""
        buttons = self.page.locator("#screen button:visible:enabled:not([data-page])")
        actions = buttons.evaluate_all("buttons => buttons.map(button => button.value)")
        self.press(choose(self.step, [each for each in actions if each not in ("do undo", "stay") and "=" not in each]))

    def play_to(self, step: str) -> None:
        """By a random deal, and then with as little as possible happening."""
        while self.step != step:
            self.play(lambda now, actions: "do random" if now == "deal" else actions[-1])
