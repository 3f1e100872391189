"""Why a text gets no ruling."""

from typing import Protocol

_STORY_FAULTS = (
    "contradiction",
    "no-code",
    "no-result",
    "which-gun",
    "was-it-fired",
    "role-clash",
    "missing-votes",
    "not-in-game",
)


class Spanned(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Unclear(Exception):
    """`reason` names a message of data/messages/unclear.yaml, and `where` is the words that were the trouble."""

    def __init__(
        self, reason: str, where: Spanned | None = None, nearest_role: str = "", in_story: bool = False
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.span = (where.start, where.end) if where else (0, 0)
        self.nearest_role = nearest_role
        self.in_story = (
            in_story or reason in _STORY_FAULTS
        )  # the text tells of events, so a rule alone would not answer it
        self.with_question = False  # it also asks something that a rule does answer
