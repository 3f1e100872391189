"""The unit that the grammar works on: a token, or a phrase merged into one."""

from zodiac_ref.language.inflect import PERSIAN, VERB

# More features, beyond those of a word's form.
PASSIVE = 512
NOUN = 1024
AFTER_UNKNOWN = 2048  # a word that is not in the vocabulary stands right before it
BEFORE_UNKNOWN = 4096
NEAR_UNKNOWN = AFTER_UNKNOWN | BEFORE_UNKNOWN
ARMED = 8192  # a shot in a text that speaks of a gun, which anybody may fire
POLLING = 16384  # a word in a text that speaks of votes
TICKING = 32768  # a word in a text that speaks of a bomb


class Item:
    """A mention of a player has the tag `who`, and its `value` is the kind of mention: role, name, him, self..."""

    __slots__ = (
        "case", "clauses", "end", "features", "head", "marks", "name", "name_span", "number", "role",
        "start", "tag", "value",
    )  # fmt: skip

    def __init__(self, tag: str, value: str = "", features: int = 0, start: int = 0, end: int = 0) -> None:
        self.tag = tag
        self.value = value
        self.features = features
        self.start = start
        self.end = end
        self.number: int | None = None
        self.marks: tuple[str, ...] = ()  # the tags of the small words merged into it
        self.case = ""  # a mention's preposition, or ra, or s for a possessor
        self.name = ""  # folded
        self.name_span = (start, end)  # where the name alone is typed
        self.role = ""  # a role's id, or a side's
        self.head: Item | None = None  # the mention that a relative pronoun stands for
        self.clauses: tuple[list[Item], ...] = ()  # a mention's relative clauses

    def __repr__(self) -> str:
        details = (self.value, self.name, self.role, self.case, self.number, *self.marks, *self.clauses)
        return ":".join([self.tag, *(str(detail) for detail in details if detail not in ("", None))])

    @property
    def shape(self) -> tuple[object, ...]:
        """All that the reading of a clause may depend on."""
        return self.tag, self.value, self.features, self.number, self.marks, self.case, self.role, bool(self.name)

    @property
    def is_persian(self) -> bool:
        return bool(self.features & PERSIAN)

    @property
    def is_verb(self) -> bool:
        return self.features & (VERB | NOUN) == VERB

    def beside(self, tag: str, value: str = "") -> "Item":
        """A new item that stands at this one's place in the text."""
        return Item(tag, value, self.features & (PERSIAN | ARMED | POLLING | TICKING), self.start, self.end)

    def relative_pronoun(self) -> "Item":
        pronoun = self.beside("who", "relative")
        pronoun.head, pronoun.role = self, self.role
        return pronoun

    def retagged(self, tag: str) -> "Item":
        self.tag = tag
        return self

    def covering(self, span: list["Item"]) -> "Item":
        """Itself, stretched over the phrase that it replaces."""
        self.start, self.end = min(self.start, span[0].start), max(self.end, span[-1].end)
        self.features |= span[0].features & AFTER_UNKNOWN | span[-1].features & BEFORE_UNKNOWN
        return self
