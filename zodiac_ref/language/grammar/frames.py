"""What a clause says: its kind, who does it and to whom. A word that the kind cannot explain rules the kind out."""

from functools import cache
from typing import NamedTuple

from zodiac_ref.language.grammar.items import NEAR_UNKNOWN, PASSIVE, Item
from zodiac_ref.language.grammar.rewrite import tags_in
from zodiac_ref.language.inflect import FIRST_PERSON, GERUND, NEGATED, PARTICIPLE, PAST, PERSIAN

_PLAIN_WORDS = frozenset(("shoot", "hit", "save", "block", "check", "recruit", "choose", "arrow", "do", "give", "take"))
_PLAIN_LINKS = ("stop", "comma", "and", "")


class Frame(NamedTuple):
    kind: str
    actors: tuple[Item, ...]
    targets: tuple[Item, ...]
    words: dict[str, Item]  # the clause's other items, by tag
    items: list[Item]
    features: int  # those of its verbs together
    link: str = ""  # the word or mark that leads into the clause
    asked: bool = False  # it ends a question
    cost: float = 0  # how strained this reading of the clause is

    @property
    def start(self) -> int:
        return min(item.start for item in self.items)

    @property
    def end(self) -> int:
        return max(item.end for item in self.items)

    @property
    def negated(self) -> bool:
        return (
            bool(self.features & NEGATED)
            or self.has("not", "forget", "nothing", "without", "lacks")
            or any(word.number == 0 and "amount" in word.marks for word in self.words.values())
        )

    @property
    def past(self) -> bool:
        return bool(self.features & PAST)

    @property
    def in_first_person(self) -> bool:
        return bool(self.features & FIRST_PERSON)

    @property
    def is_passive(self) -> bool:
        is_bare_participle = (
            self.features & (PARTICIPLE | PERSIAN) == PARTICIPLE
            and not self.actors
            and (self.kind == "block" or (self.kind == "bomb" and not self.targets))
        )
        return (
            bool(self.features & PASSIVE)
            or self.has("become", "eat")
            or is_bare_participle
            or (self.kind == "shoot" and is_fatal(self.words))
        )

    @property
    def verb_marks(self) -> list[str]:
        return [mark for word in self.words.values() for mark in word.marks]

    @property
    def when(self) -> str:
        return self.value("when")

    @property
    def is_perfect(self) -> bool:
        """ "Has shot", «زده»."""
        return "perfect" in self.verb_marks or self.features & (PARTICIPLE | PERSIAN) == PARTICIPLE | PERSIAN

    @property
    def has_unknown_words(self) -> bool:
        return any(item.features & NEAR_UNKNOWN for item in self.items)

    @property
    def leans_on_a_verb(self) -> bool:
        """ "To shoot", «بزنه»."""
        return self.has("infinitive") or self.features & (GERUND | PAST) == GERUND

    @property
    def is_plain(self) -> bool:
        """Whether it is one role's use of his own ability on another, with no word to add a doubt."""
        named = len(self.actors) == len(self.targets) == 1 and self.actors[0].role and self.targets[0].role
        has_no_more = len(self.items) == len(self.words) + 2  # "saves him from Zodiac" tells of a shot too
        unadorned = has_no_more and self.words.keys() <= _PLAIN_WORDS and not self.features & NEGATED and not self.asked
        return bool(named) and unadorned and self.link in _PLAIN_LINKS and self.cost < 1 and not self.has_unknown_words

    def without(self, *tags: str) -> "Frame":
        return self._replace(words={tag: word for tag, word in self.words.items() if tag not in tags})

    def value(self, tag: str) -> str:
        return self.words[tag].value if tag in self.words else ""

    def has(self, *tags: str) -> bool:
        return not self.words.keys().isdisjoint(tags)

    def number(self, *tags: str) -> int | None:
        numbers = (self.words[tag].number for tag in tags if tag in self.words)
        return next((number for number in numbers if number is not None), None)


def is_fatal(words: dict[str, Item]) -> bool:
    """«با تیر مافیا رفت»: the subject is the one who was shot."""
    shot = words.get("bullet") or words.get("shoot")
    leaves = ("go" in words and words["go"].value == "away") or ("out" in words and "do" not in words)
    return (
        shot is not None and shot.is_persian and not shot.is_verb and leaves and words.keys().isdisjoint(("do", "hit"))
    )


MODIFIERS = tags_in(
    "not|want|try|can|again|already|too|only|almost|rather|when|will|does|count|nth|"
    "inarow|heads|be|do|nothing|forget|correction|infinitive|beforevote|aftervote|both|all|"
    "without|atfirst|now|respectively"
)
_USING = "become eat put use take give go choose aim arrow make hit have pass lost"
_GUNS = "gun live blank bullet"
_CHARGES = "shoot bullet selfsave save bomb gun live blank recruit choose ability"
_VOTES = "vote voting ballot num defence become take have give go eat each arrow win choose"

# Each row: a kind, the words it needs (one from each group), and the words it allows besides.
_KINDS = (
    ("stock", (_CHARGES, "remain lacks win lost out"), f"{_CHARGES} have become use"),
    ("give", ("gun live blank arm",), f"{_GUNS} arm give take become have put choose arrow go pass each"),
    ("give", ("bullet", "give take have"), ""),
    ("shoot", ("shoot hit double air",), f"shoot double air {_GUNS} {_USING} out backfire eachother"),
    ("shoot", ("bullet",), f"{_GUNS} eat put use go choose aim arrow make become out lost"),
    ("shoot", ("gun live blank", "use aim put make"), f"{_GUNS} out"),
    ("shoot", ("gun live blank", "aim", "give make"), _GUNS),
    ("shoot", ("gun live blank", "out"), f"{_GUNS} become go take"),
    ("kill", ("out",), "put take become"),
    ("save", ("save selfsave",), f"save selfsave ability {_USING}"),
    ("block", ("block",), f"ability {_USING}"),
    ("block", ("ability", "take lost lacks"), "become"),
    ("unblocked", ("unblocked",), ""),
    ("check", ("check",), f"sign say ability {_USING}"),
    ("pick", ("recruit",), f"ability {_USING}"),
    ("bomb", ("bomb",), f"code num {_USING}"),
    ("bomb", ("code", "put"), ""),
    ("bomb", ("code", "choose aim go"), ""),
    ("code", ("code",), "bomb put right live have"),
    ("guess", ("guess right wrong defuse explode",), "guess right wrong defuse explode bomb code num say hit choose "
     "become go give make take put have stepin"),
    ("guess", ("code num", "say hit choose give go"), "code num bomb"),
    ("stepin", ("stepin decline accept",), "stepin accept pass bomb defuse become go give take recruit guess save"),
    ("stepin", ("go take",), "bomb"),
    ("accuse", ("accuse",), "hit give become say"),
    ("votedout", ("votedout",), "become vote voting out go take eat defence ballot"),
    ("votedout", ("vote voting ballot", "out go"), f"{_VOTES} out put"),
    ("lot", ("lot",), "out become go put take choose lost eat hit win say"),
    ("expel", ("expel",), "become out eat"),
    ("threshold", ("need howmany", "vote defence voting ballot"), f"{_VOTES} out what votedout effect say"),
    ("tie", ("tie",), _VOTES),
    ("votes", ("vote ballot",), f"{_VOTES} eachother make out"),
    ("defence", ("defence",), "go put become voting ballot make"),
    ("voting", ("voting",), "become go"),
    ("shake", ("shake",), "give chaos become take eachother go choose"),
    ("remain", ("remain alive chaos",), "remain alive chaos become go have versus"),
    ("out", ("out",), "become go eat take put"),
    ("out", ("go",), ""),
    ("regret", ("regret",), "become give put"),
    ("act", ("choose aim arrow take put go use ability give pass say",), f"{_USING} ability"),
    ("bare", (), "num versus each have become make"),
    ("chat", (), "have become make give take put go say eat use hit choose shake effect lacks accept ord no each"),
)  # fmt: skip


@cache
def kinds_of(tags: frozenset[str]) -> tuple[str, ...]:
    content = tags - MODIFIERS
    fitting = (
        kind
        for kind, needs, allows in _KINDS
        if all(not content.isdisjoint(group.split()) for group in needs)
        and content.issubset(" ".join((*needs, allows)).split())
    )
    return tuple(dict.fromkeys(fitting))
