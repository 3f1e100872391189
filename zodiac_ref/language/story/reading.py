"""One way to understand a text."""

from typing import NamedTuple

from zodiac_ref.engine.situation import Situation


class Reading(NamedTuple):
    situation: Situation
    names: dict[int, str]  # of the players who have one
    spoken_of: list[int]  # the seats that the text mentions
    sideless: set[int]  # named players who are taken for Citizens
    assumptions: tuple[str, ...]  # keys of data/messages/assumed.yaml
    strain: int  # how many players it had to invent, or to give an ability that is not theirs
