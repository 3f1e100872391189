"""Rules reference, adjudicator and guided moderator for the Zodiac scenario of Iranian Mafia.

The Python API is `ask`, which gives what `zodiac ask --json` prints.
"""

from collections.abc import Mapping
from typing import Any, Literal

__all__ = ["ask"]

# The imports are late, because every command starts by importing this package.


def ask(text: str, lang: Literal["en", "fa"] | None = None, table: Mapping[str, str] | None = None) -> dict[str, Any]:
    """As `zodiac ask --json`. `table` holds the pairs of `--table`; a wrong one raises ValueError."""
    from zodiac_ref import asking
    from zodiac_ref.rulebook.messages import message
    from zodiac_ref.userfiles.errors import UserError
    from zodiac_ref.userfiles.table_rules import read_table

    try:
        in_force = read_table([f"{rule}={value}" for rule, value in (table or {}).items()], None)
    except UserError as error:
        raise ValueError(message(error.key, "en", **error.values)) from None
    return asking.ask(text, lang, in_force).to_json()
