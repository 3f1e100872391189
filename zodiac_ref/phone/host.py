"""What the page's worker calls. Arguments and results are JSON, typed in phone/src/protocol.ts."""

import json
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from zodiac_ref.phone.app import App
from zodiac_ref.rulebook.messages import LANGS, message

_app = App({})


def call(name: str, argument: str) -> str:
    global _app
    given: Any = json.loads(argument)
    result: object = None
    if name == "open":
        _app = App(given)
    elif name == "search":
        from zodiac_ref.search import search

        result = [hit.entry.id for hit in search(given["text"], "en")]
    else:
        result = _app.view(**given)
    return json.dumps(result)


def warm_up() -> bool:
    """Loads one more thing that a later tap would wait for. False when nothing is left."""
    return next(_rehearsal, False)


def _rehearse() -> Iterator[bool]:
    """The build runs this too, to fill the data cache."""
    from zodiac_ref.search import search

    stand_in = App({})
    stand_in.view("game", "en")
    yield True
    import_module("numpy")
    yield True
    import_module("zodiac_ref.language.network").networks()
    yield True
    for lang in LANGS:
        for text in message("phone.examples", lang).splitlines():
            stand_in.view("ask", lang, "ask", {"text": text})
            yield True
        search(message("phone.tab-game", lang), lang)
        yield True


_rehearsal = _rehearse()
