"""Run a game: the screens of `zodiac moderate`, by taps, over the same controller."""

from zodiac_ref.phone.game.tab import GameTab

__all__ = ["GameTab"]
