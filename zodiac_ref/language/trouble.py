"""Why a reading gets no ruling."""

from zodiac_ref.language.facts import Facts


class Unclear(Exception):
    """`reason` names a message of data/messages/unclear.yaml. `ways` are the facts with the gap filled each way."""

    def __init__(self, reason: str, words: str = "", ways: tuple[Facts, ...] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.words = words
        self.ways = ways
