"""The error for wrong use and unreadable files."""

_LONGEST_EXCERPT = 40


class UserError(Exception):
    """A message key and its values, to be worded in the user's language by whoever reports it."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values


def excerpt(text: str) -> str:
    """Enough of what the user wrote to recognise it in a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_EXCERPT else f"{text[:_LONGEST_EXCERPT]}…"
