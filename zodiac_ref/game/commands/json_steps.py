"""A game's step as `moderate --json` prints it."""

from zodiac_ref.game.commands.controller import Controller, Response
from zodiac_ref.game.wording.reports import as_text


def step_json(controller: Controller, response: Response | None = None) -> dict[str, object]:
    """The current step, with the response to the line that led to it."""
    prompt, response = controller.prompt(), response or Response()
    step = {**prompt.to_json(), "error": response.error}
    if response.report:
        step["report"] = as_text(response.report)
    if response.reply:
        step["reply"] = response.reply.to_json()
    if prompt.winner:
        step["story"] = as_text(controller.story())
    return step
