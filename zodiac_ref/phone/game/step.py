"""The current step: what to say, the notes behind a tap, and a button for each answer."""

from collections.abc import Iterator, Sequence

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.engine.table import RULE_VALUES
from zodiac_ref.game.commands.controller import Response
from zodiac_ref.game.play.choices import switch
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.steps import GUN_CALLS, OK, PASS, VOTES, Aside, Phase, Step
from zodiac_ref.game.wording.prompt import Option, Prompt
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.game.controls import report_html, seat_grid
from zodiac_ref.phone.game.storage import OpenGame
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.settings import switches
from zodiac_ref.phone.widgets import button, group, icon, link, markup, page_button, row
from zodiac_ref.rulebook.messages import Lang, digits, message, sentence_case

_AMEND = "amend"
_LONG_SPEECH = 200  # characters
_MOST_STACKED = 4
_TIMERS: dict[str, str] = {
    Step.SPEECH: "speech",
    Step.CHALLENGE: "challenge",
    **dict.fromkeys((Step.DEFENCE, Step.BOMB_GUESS, Step.LAST_WORDS), "defence"),
}
_ASKED_FOR = (Step.ROLE, _AMEND)  # Their notes are the question itself.
# What often happens during a step is offered on it. The menu has the rest.
_SHORTCUTS: dict[str, tuple[Aside, ...]] = {
    Step.DEAL: (Aside.CAST, Aside.SWAP),
    Step.SPEECH: (Aside.GRANT, Aside.FIRE),
    **dict.fromkeys(GUN_CALLS, (Aside.FIRE,)),
}


def answer(current: OpenGame, tap: Tap) -> Response:
    """`do` carries a line for the controller, which the field `text` may end."""
    response, step = Response(), current.game.call.step
    if tap.verb == "do":
        response = current.take(f"{tap.argument} {tap.fields.get('text', '')}")
    while tap.verb == "no-more-votes" and step in VOTES and current.game.call.step is step and not response.error:
        response = current.take(current.controller.prompt().choices[0])
    return response


def _was_seen_by_all(current: OpenGame, tap: Tap) -> bool:
    """Otherwise what was just taken down, or taken back, is as secret as the notes."""
    latest = (move.answer.event for move in current.controller.journal.moves[-1:])
    return tap.argument != "undo" and any(event in (*VOTES, *Aside) and event is not Aside.NOTE for event in latest)


def step_screen(device: Device, current: OpenGame, response: Response, tap: Tap) -> Screen:
    say, lang, game = device.say, device.lang, current.game
    prompt = current.controller.prompt()
    is_night = prompt.phase is Phase.NIGHT
    ends_amending = any(message(f"moderate.amend-{how}", lang) in response.done for how in ("done", "cancelled"))
    is_open = prompt.step in _ASKED_FOR or ends_amending or (not is_night and _was_seen_by_all(current, tap))
    done = response.done if is_open else ()
    secrets = () if prompt.step in _ASKED_FOR else prompt.private if prompt.shows_secrets else prompt.withheld
    turn = f"{current.name} {prompt.number} {prompt.step} {prompt.seat}"
    body = [tag("p", line, class_="panel bad", role="alert") for line in (response.error, *current.notices) if line]
    body += [tag("p", markup(lang).text(line), class_="done dim", role="status") for line in done]
    if prompt.say:
        size = "large" if len(" ".join(prompt.say)) < _LONG_SPEECH else ""
        lines = (tag("p", line, class_=size) for line in prompt.say)
        body.append(tag("div", tag("small", message("moderate.say", lang)), *lines, class_="panel good say"))
    if prompt.step == Step.OVER:
        body.append(row(link("game/scores", say("scores")), link("game/story", say("save-story"))))
        body += report_html(current.controller.story(), lang)
    else:
        keep = f"{current.name} night {prompt.number}" if is_night else turn
        taken = [line if tap.argument == "undo" else say("recorded", what=line) for line in response.done]
        body += _folded([*secrets, *(() if is_open else taken)], keep, lang)
        if notes := [line for line in prompt.private if line not in secrets]:
            body.append(tag("div", _lines(notes, lang), class_="panel notes"))
    if _sets_rules(prompt):
        body += _switches(prompt, lang)

    forward = _forward(device, prompt)
    undo = button("do undo", icon("undo"), class_="icon", aria_label=say("undo"))
    more = link("game/more", icon("more"), class_="icon", aria_label=say("more"))
    marks = {
        "data_turn": turn,
        "data_step": prompt.step,
        "data_guarded": "true",
        "data_night": "true" if is_night or prompt.step == Step.INTRO_NIGHT else "",
        "data_interrupts": "true" if prompt.step in (Step.CHALLENGE, _AMEND) else "",
    }
    return Screen(
        prompt.title,
        body,
        [row(undo if current.controller.journal.moves else "", forward or tag("span"), more)],
        "game",
        [*_timer(device, prompt), *_answers(device, game, prompt)],
        turn,
        prompt.place,
        marks=marks,
    )


def _sets_rules(prompt: Prompt) -> bool:
    return any("=" in choice for choice in prompt.choices)


def _switches(prompt: Prompt, lang: Lang) -> list[Html]:
    """The value in force is the one that is not offered."""
    values = ((rule, value) for rule in RULE_VALUES for value in RULE_VALUES[rule])
    table = {rule: value for rule, value in values if switch(rule, value) not in prompt.choices}
    return switches(table, lang, lambda rule, value: "stay" if table[rule] == value else f"do {switch(rule, value)}")


def _lines(notes: Sequence[str], lang: Lang) -> Html:
    return tag("ul", *(tag("li", markup(lang).text(line)) for line in notes))


def _folded(secrets: Sequence[str], keep: str, lang: Lang) -> list[Html]:
    """Closed until asked for. Once opened, it stays so until `keep` changes."""
    summary = tag("summary", icon("eye"), message("moderate.private", lang))
    return [tag("details", summary, _lines(secrets, lang), class_="panel notes", data_keep=keep)] * bool(secrets)


def _onward(prompt: Prompt) -> Option | None:
    """The answer that only moves on, if the step has just one."""
    idle = [option for option in prompt.options if option.value in (OK, PASS)]
    return idle[0] if len(idle) == 1 else None


def _forward(device: Device, prompt: Prompt) -> Html | None:
    """The wide button under the thumb."""
    say, option = device.say, _onward(prompt)
    if prompt.step == Step.OVER:
        return link("game/next", say("next-game"), class_="primary")
    if option:
        label = say("confirm-end") if prompt.step == Step.ENDING else sentence_case(option.label)
        is_usual = option.value == OK or prompt.step in GUN_CALLS
        return button(f"do {option.value}", label, class_="primary" if is_usual else "")
    if prompt.step in VOTES:
        return button("no-more-votes", say("no-more-votes"))
    return button(f"do {PASS}", say("take-it-back")) if PASS in prompt.choices else None


def _answers(device: Device, game: Game, prompt: Prompt) -> Iterator[Html]:
    lang = device.lang
    if shortcuts := _SHORTCUTS.get(prompt.step):
        yield row(*(link(f"game/do/{aside}", device.say(f"do-{aside}")) for aside in shortcuts))
    if prompt.step in GUN_CALLS or _sets_rules(prompt):
        return
    numbers = [int(value) for value in prompt.choices if value.isdigit()]
    if any(option.value.isdigit() for option in prompt.options) or (numbers and PASS in prompt.choices):
        yield seat_grid(game, lang, numbers, lambda seat, *label: button(f"do {seat}", *label))
    elif numbers:
        yield group("numbers", (button(f"do {number}", digits(number, lang)) for number in numbers))
    words = [option for option in prompt.options if not option.value.isdigit() and option != _onward(prompt)]
    buttons = (button(f"do {option.value}", sentence_case(option.label)) for option in words)
    yield group("tiles" if len(words) > _MOST_STACKED else "stack", buttons)


def _timer(device: Device, prompt: Prompt) -> Iterator[Html]:
    """The page's script runs it."""
    if seconds := device.seconds.get(_TIMERS.get(prompt.step, "")):
        states = (tag("small", device.say(f"timer-{state}"), class_=state) for state in ("running", "paused", "out"))
        yield tag(
            "div",
            page_button("pause-timer", tag("span", role="timer", dir="ltr"), *states),
            page_button("restart-timer", icon("restart"), class_="icon", aria_label=device.say("restart-timer")),
            class_="row timer",
            data_seconds=str(seconds),
        )
