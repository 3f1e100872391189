"""The speaking timer. It ticks on the line above the prompt, so typing goes on as usual beneath it."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from zodiac_ref.display.keyboard import typed_so_far
from zodiac_ref.display.screen import Screen
from zodiac_ref.rulebook.messages import Lang, digits, message

_TICK = 0.2
_FITS_ONE_LINE = 30  # Beyond it the input may have wrapped, and the line above is no longer the clock's.


class Clock:
    def __init__(self, seconds: int, now: Callable[[], float] = time.monotonic) -> None:
        self.seconds = seconds
        self._now = now
        self._left = float(seconds)
        self._since: float | None = now()

    @property
    def left(self) -> int:
        running = 0.0 if self._since is None else self._now() - self._since
        return max(0, math.ceil(self._left - running))

    @property
    def is_paused(self) -> bool:
        return self._since is None

    def pause(self) -> None:
        if self._since is not None:
            self._left -= self._now() - self._since
            self._since = None

    def resume(self) -> None:
        if self._since is None:
            self._since = self._now()

    def face(self, lang: Lang) -> str:
        left = self.left
        if not left:
            return message("moderate.clock-out", lang)
        key = "moderate.clock-paused" if self.is_paused else "moderate.clock-running"
        return message(key, lang, time=digits(f"{left // 60}:{left % 60:02}", lang))


@contextmanager
def ticking(screen: Screen, clock: Clock) -> Iterator[None]:
    """Keeps the clock's line up to date while a line of input is read."""
    stop = threading.Event()

    def tick(shown: str) -> None:
        with suppress(OSError):  # the terminal was closed
            while not stop.wait(_TICK):
                face = clock.face(screen.lang)
                if face != shown and len(typed_so_far()) < _FITS_ONE_LINE:
                    screen.redraw_above(shown := face, bell=not clock.left)

    first = clock.face(screen.lang)
    screen.say(first)
    thread = threading.Thread(target=tick, args=(first,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
