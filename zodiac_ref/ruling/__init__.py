"""From a situation to a ruling: what the engine finds, weighed, cited and put into words."""

from zodiac_ref.ruling.judge import Alternative, Ruling, rule

__all__ = ["Alternative", "Ruling", "rule"]
