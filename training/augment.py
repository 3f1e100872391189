"""Makes new examples of old pairs, by changes whose effect on the label is known."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from training.pairs import Pair
from zodiac_ref.engine.cast import OWNER, ROLES
from zodiac_ref.language.facts import CITIZEN, GENRES, NIGHT, PLAIN_MAFIA, SHOT_OF, Fact, Facts, in_order
from zodiac_ref.language.guard import SIGNS_OF
from zodiac_ref.language.inflect import FIRST_PERSON, PERSIAN
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.symbols import CAPITAL, NUMBERS, RANKED, Word, player_word, words_of

_SWAPPABLE = tuple(map(str, ROLES))
_OWN_VERBS = {role.value: SIGNS_OF[ability.value] for ability, role in OWNER.items() if ability.value in SIGNS_OF}
_RANGES = {"heads": range(4, 16), "night": range(1, 10), "bomb-code": range(1, 6), "guesses-number": range(1, 5)}
_RANGES |= dict.fromkeys(("first-votes", "exit-votes"), range(2, 13))
# By whether the text is in Persian script. N is a name and R a role.
_INTRODUCTIONS = {
    False: ("N is R .", "N was R ,", "R is N ,", "N : R ,"),
    True: ("N R است .", "N R بود", "R N بود ،", "N R ،"),
}
_APPOSITIONS = {
    False: ("N ( R )", "R N", "N , the R ,", "N who is R"),
    True: ("N ( R )", "N که R بود", "N R", "R ( N )"),
}
_JOINERS = {False: (",", ",", ".", "and", ";", ""), True: ("،", "،", ".", "و", "", "")}
_OPENERS = {False: ("and", "and if", "what if", "also", "oh and"), True: ("و", "اگه", "حالا اگه", "و اگه", "راستی")}


class Augmenter:
    def __init__(self, pairs: list[Pair], dice: Random) -> None:
        self._dice = dice
        self._spellings: dict[tuple[str, bool], list[Word]] = defaultdict(list)
        for pair in pairs:
            for word, player in zip(pair.words, pair.named, strict=True):
                if word.spelling:
                    is_name = player and not word.concept.startswith("num")
                    self._spellings["name" if is_name else word.concept, not word.spelling.isascii()].append(word)
        self._alone = [pair for pair in pairs if not pair.before]
        self._situations = [pair for pair in self._alone if pair.facts[0].kind not in GENRES]
        self._chatter = _by_script(
            pair for pair in pairs if pair.facts[0].kind == "chat" and len(pair.words) < 16 and not _roles(pair.words)
        )
        self._clauses = _by_script(pair for pair in self._situations if _is_a_clause(pair))

    def varied(self, pair: Pair) -> Pair:
        chance = self._dice.random
        if chance() < 0.07:
            pair = self._in_a_game(pair)
        while chance() < 0.55:
            pair = self._with_another_role(pair)
        if chance() < 0.4:
            pair = self._with_another_number(pair)
        if _is_a_clause(pair) and chance() < 0.35:
            for _ in range(self._dice.choice((1, 1, 2, 3, 5, 8))):
                pair = self._joined(pair)
        if pair.facts[0].kind not in GENRES and not pair.before:
            for _ in range(self._dice.choice((1, 1, 2, 3)) if chance() < 0.14 else 0):
                pair = self._with_a_name(pair)
            if chance() < 0.08 and (chatter := self._chatter[_is_persian(pair)]):
                pair = self._beside(pair, self._dice.choice(chatter)._replace(facts=()), [])
        if not pair.before and chance() < 0.06 and len(pair.words) < 25:
            pair = self._after_another(pair)
        return self._mistyped(pair)

    def _like(self, concept: str, old: Word) -> Word:
        pool = self._spellings.get((concept, not old.spelling.isascii()))
        return self._dice.choice(pool) if pool and old.spelling else old._replace(concept=concept, spelling="")

    def _with_another_role(self, pair: Pair, wanted: str = "") -> Pair:
        """A role that uses no ability of its own can be any that the text does not speak of."""
        facts = (*pair.before, *pair.facts)
        told, said = {player for fact in facts for player in fact.players}, _roles(pair.words)
        concepts = {word.concept for word in pair.words}
        busy = {fact.args[0] for fact in facts if fact.ability or fact.kind in ("steps-in", "declines", "asks-stock")}
        busy |= {role for role, verbs in _OWN_VERBS.items() if role not in told and concepts & verbs}
        busy |= {"bodyguard"} if "bomb" in concepts else set()
        busy |= {CITIZEN} if told.intersection(RANKED) or concepts & {"side.town", "someone"} else set()
        busy |= set(map(str, OWNER.values())) if any(fact.kind.startswith("spent") for fact in facts) else set()
        free = [role for role in _SWAPPABLE if role not in told | said | busy]
        olds = sorted(told & said - busy)
        if len(told & SHOT_OF.keys() & said) == 1 and not wanted and self._dice.random() < 0.15 and len(busy) < 8:
            olds, free = sorted(told & SHOT_OF.keys()), sorted(SHOT_OF.keys() - told - said)
        if not olds or not free or concepts & {"teammate", "member"} or pair.cite:
            return pair
        old, new = self._dice.choice(olds), wanted if wanted in free else self._dice.choice(free)
        words = [self._like(f"role.{new}", word) if word.concept == f"role.{old}" else word for word in pair.words]
        if old not in busy and player_word(old) in pair.words and self._dice.random() < 0.4:
            new = self._dice.choice([player for player in (*RANKED, PLAIN_MAFIA) if player not in told])
            words = [player_word(new) if word.concept == f"role.{old}" else word for word in pair.words]
        return _renamed(pair._replace(words=words), old, new)

    def _with_another_number(self, pair: Pair) -> Pair:
        numbered = [fact for fact in pair.facts if fact.kind in _RANGES]
        said = [word.concept.partition(".")[2] for word in pair.words if word.concept.startswith(("num.", "ord."))]
        told = [arg for fact in (*pair.before, *pair.facts) for arg in fact.args if arg in NUMBERS]
        if not numbered or any(told.count(number) != said.count(number) for number in told):
            return pair
        fact = self._dice.choice(numbered)
        old, new = fact.args[-1], str(self._dice.choice(_RANGES[fact.kind]))
        if (
            new in said
            or int(old) not in _RANGES[fact.kind]
            or (f"ord.{old}" in (w.concept for w in pair.words) and int(new) > 9)
        ):
            return pair
        swaps = {f"{tag}.{old}": f"{tag}.{new}" for tag in ("num", "ord")}
        words = [self._like(swaps[word.concept], word) if word.concept in swaps else word for word in pair.words]
        return _renamed(pair._replace(words=words), old, new)

    def _joined(self, pair: Pair) -> Pair:
        """With one more clause of the same night, often aimed at the same player."""
        script = _is_persian(pair)
        other = self._dice.choice(self._clauses[script])
        other = self._with_another_role(other, self._dice.choice(pair.facts).args[1] * (self._dice.random() < 0.5))
        if _topics(pair) & _topics(other) or len(pair.words) > 60:
            return pair
        return self._beside(pair, other, _words(self._dice.choice(_JOINERS[script])))

    def _beside(self, pair: Pair, other: Pair, joiner: list[Word]) -> Pair:
        first, second = self._dice.sample([pair, other], 2)
        named = first.named + [""] * len(joiner) + second.named
        return Pair(pair.source, first.words + joiner + second.words, named, in_order((*pair.facts, *other.facts)))

    def _with_a_name(self, pair: Pair) -> Pair:
        script = _is_persian(pair)
        roles = sorted(_roles(pair.words).intersection(p for fact in pair.facts for p in fact.players) - {*pair.named})
        name = self._dice.choice(self._spellings["name", script])
        if not roles or any(word.spelling == name.spelling for word in pair.words) or set(pair.named) & {*RANKED, "?"}:
            return pair
        role = self._dice.choice(roles)
        places = [place for place, word in enumerate(pair.words) if word.concept == f"role.{role}"]
        slots = {"n": (name, role), "r": (pair.words[places[0]], "")}
        marked = [
            (name, role) if place in places else each
            for place, each in enumerate(zip(pair.words, pair.named, strict=True))
        ]
        at, forms = self._dice.choice(((slice(0), _INTRODUCTIONS), (slice(places[0], places[0] + 1), _APPOSITIONS)))
        marked[at] = [slots.get(word.spelling, (word, "")) for word in _words(self._dice.choice(forms[script]))]
        if role == CITIZEN and any(
            CITIZEN in player for fact in pair.facts for player in fact.players if player != role
        ):
            return pair
        return pair._replace(words=[word for word, _ in marked], named=[player for _, player in marked])

    def _in_a_game(self, pair: Pair) -> Pair:
        """With names for roles, as a game gives them."""
        roles = {f"role.{role}": role for role in sorted(_roles(pair.words)) if self._dice.random() < 0.7}
        if pair.facts[0].kind in GENRES or any(pair.named):
            return pair
        return pair._replace(words=[player_word(roles[w.concept]) if w.concept in roles else w for w in pair.words])

    def _after_another(self, pair: Pair) -> Pair:
        """As the second line of a conversation: an addition if it opens like one and fits, else a new subject."""
        before = self._dice.choice(self._situations).facts
        fits = _is_a_clause(pair) and {fact.ability for fact in before}.isdisjoint(fact.ability for fact in pair.facts)
        if any(fact.mark for fact in before) or len(before) > 6:
            return pair
        if not (fits and before[-1].ability):
            return pair._replace(before=before, facts=(Fact("fresh"),), cite=())
        pair = self._with_another_role(pair, before[-1].args[1])
        is_linked = pair.facts[0].args[1] == before[-1].args[1] and len(pair.facts) == 1
        opener = _words(self._dice.choice(_OPENERS[_is_persian(pair)])) if self._dice.random() < 0.6 else []
        if not opener and self._dice.random() < (0.3 if is_linked else 0.7):
            return pair._replace(before=before, facts=(Fact("fresh"),))
        return Pair(
            pair.source, opener + pair.words, [""] * len(opener) + pair.named, (Fact("more"), *pair.facts), before
        )

    def _mistyped(self, pair: Pair) -> Pair:
        chance = self._dice.random
        dropped = ("comma", "stop", "query") if chance() < 0.15 else ()
        words, named = [], []
        for word, player in zip(pair.words, pair.named, strict=True):
            if word.concept in dropped and len(pair.words) > 3:
                continue
            if (roll := chance()) < 0.06 and len(word.spelling) > 3:
                at = self._dice.randrange(len(word.spelling))
                word = word._replace(spelling=word.spelling[:at] + word.spelling[at + 1 :]) if not player else word
                if roll < 0.015 and not word.concept.startswith(("role", "side", "num")):
                    word = Word("unknown", word.features & (PERSIAN | CAPITAL), word.spelling)
            elif roll > 0.92 and word.concept not in ("unknown", "name", "filler", "filler.word") and not player:
                word = word._replace(spelling="")
            words.append(word)
            named.append(player)
        return pair._replace(words=words, named=named) if words else pair


def _words(text: str) -> list[Word]:
    return words_of(text, scan(text).tokens)


def _roles(words: list[Word]) -> set[str]:
    return {word.concept[5:] for word in words if word.concept.startswith("role.")}


def _is_persian(pair: Pair) -> bool:
    return 2 * sum(not word.spelling.isascii() for word in pair.words) > len(pair.words)


def _by_script(pairs: Iterable[Pair]) -> dict[bool, list[Pair]]:
    grouped = defaultdict(list)
    for pair in pairs:
        grouped[_is_persian(pair)].append(pair)
    return grouped


def _is_a_clause(pair: Pair) -> bool:
    """A few night actions, with no speaker, name or Citizen whom another clause could be taken to share."""
    if pair.before or len(pair.words) > 18 or any(pair.named):
        return False
    is_personal = any(word.features & FIRST_PERSON or word.concept in ("me", "we", "be.first") for word in pair.words)
    return not is_personal and all(f.ability and not f.mark and CITIZEN not in f.args[1] for f in pair.facts)


def _topics(pair: Pair) -> set[object]:
    """The abilities that it uses, or only speaks of."""
    concepts = {word.concept for word in pair.words}
    spoken_of = {kind for kind, signs in SIGNS_OF.items() if kind in NIGHT and kind != "shot" and concepts & signs}
    return {*spoken_of, *(fact.ability for fact in pair.facts)}


def _renamed(pair: Pair, old: str, new: str) -> Pair:
    def renamed(facts: Facts) -> Facts:
        return in_order(fact._replace(args=tuple(new if arg == old else arg for arg in fact.args)) for fact in facts)

    named = [new if player == old else player for player in pair.named]
    return pair._replace(named=named, facts=renamed(pair.facts), before=renamed(pair.before))
