"""Where a game's journal is kept. `GameFile` keeps it on disk, and `MemoryStorage` leaves that to its owner."""

from typing import Protocol

from zodiac_ref.userfiles.errors import UserError


class Storage(Protocol):
    """Every method raises UserError, and has then changed nothing."""

    @property
    def name(self) -> str:
        """What messages call it."""

    def create(self, content: bytes) -> None:
        """Refused if it holds anything already."""

    def load(self) -> bytes: ...

    def append(self, data: bytes) -> None: ...

    def rewrite(self, content: bytes) -> None:
        """Only to cut off a torn end, or to raise the format's version."""

    def save_story(self, text: str, name: str) -> str:
        """Says where it went. `name` may be empty."""

    def close(self) -> None: ...


class MemoryStorage:
    """For a host with no lasting files, such as a web page, which stores `text` after each command."""

    def __init__(self, text: str = "", name: str = "game") -> None:
        self.name = name
        self.story: str | None = None  # once it has been exported
        self._content = text.encode(errors="replace")

    @property
    def text(self) -> str:
        return self._content.decode()

    def create(self, content: bytes) -> None:
        if self._content:
            raise UserError("journal.exists", path=self.name)
        self._content = content

    def load(self) -> bytes:
        return self._content

    def append(self, data: bytes) -> None:
        self._content += data

    def rewrite(self, content: bytes) -> None:
        self._content = content

    def save_story(self, text: str, name: str) -> str:
        self.story = text
        return name or f"{self.name}.txt"

    def close(self) -> None:
        pass
