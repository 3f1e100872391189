"""Makes new examples of old pairs, by changes whose effect on the label is known."""

from collections import defaultdict
from pathlib import Path
from random import Random

from training.pairs import UNLABELLED, Pair
from zodiac_ref.engine.cast import OWNER, ROLES
from zodiac_ref.language.facts import Fact, Facts, in_order, renamed
from zodiac_ref.language.guard import actions_spoken_of
from zodiac_ref.language.inflect import FIRST_PERSON, PERSIAN
from zodiac_ref.language.kinds import CITIZEN, GENRES, PLAIN_MAFIA, SHOT_OF
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.symbols import CAPITAL, NUMBERS, RANKED, Word, player_word, words_of
from zodiac_ref.rulebook.store import parse

_FORMS = parse(Path(__file__).with_name("forms.yaml"))
_RANGES = {"heads": range(4, 16), "night": range(1, 10), "bomb-code": range(1, 6), "guesses-number": range(1, 5)}
_RANGES |= dict.fromkeys(("first-votes", "exit-votes"), range(2, 13))


class Augmenter:
    def __init__(self, pairs: list[Pair], dice: Random) -> None:
        self._choose, self._chance = dice.choice, dice.random
        self._spellings: dict[tuple[str, str], list[Word]] = defaultdict(list)  # by concept and script
        self._chatter: dict[str, list[Pair]] = defaultdict(list)
        self._clauses: dict[str, list[Pair]] = defaultdict(list)
        self._situations = [pair.facts for pair in pairs if _is_a_situation(pair) and len(pair.facts) <= 6]
        for pair in pairs:
            for word, player in zip(pair.words, pair.named, strict=True):
                concept = "name" if player and not word.concept.startswith("num") else word.concept
                self._spellings[concept, _script([word])] += [word] * bool(word.spelling)
            if pair.facts[0].kind == "chat" and len(pair.words) < 16 and not _roles(pair.words):
                self._chatter[_script(pair.words)].append(pair._replace(facts=()))
            self._clauses[_script(pair.words)] += [pair] * _is_a_clause(pair)

    def varied(self, pair: Pair) -> Pair:
        chance = self._chance
        in_game = chance() < (0.9 if pair.in_game else 0.12)
        if chance() < (0.6 if in_game else 0.02) and _is_a_situation(pair) and not any(pair.named):
            roles = {f"role.{role}": player_word(role) for role in sorted(_roles(pair.words)) if chance() < 0.7}
            pair = pair._replace(words=[roles.get(word.concept, word) for word in pair.words])  # a game's names
        while chance() < 0.55:
            pair = self._with_another_role(pair)
        if chance() < 0.4:
            pair = self._with_another_number(pair)
        for _ in range(self._choose((1, 1, 2, 3, 5, 8)) if _is_a_clause(pair) and chance() < 0.35 else 0):
            pair = self._joined(pair)
        for _ in range(self._choose((1, 1, 2, 3)) if _is_a_situation(pair) and not in_game and chance() < 0.15 else 0):
            pair = self._with_a_name(pair)
        if _is_a_situation(pair) and chance() < 0.08:
            pair = self._beside(pair, self._choose(self._chatter[_script(pair.words)]), [])
        if not pair.before and len(pair.words) < 25 and chance() < (0.2 if in_game else 0.05):
            pair = self._after(self._choose(self._situations), pair)
        return self._mistyped(pair._replace(in_game=in_game))

    def _form(self, kind: str, pair: Pair) -> list[Word]:
        text = self._choose(_FORMS[kind][_script(pair.words)])
        return words_of(text, scan(text).tokens)

    def _like(self, concept: str, old: Word) -> Word:
        pool = self._spellings[concept, _script([old])]
        return self._choose(pool) if pool and old.spelling else old._replace(concept=concept, spelling="")

    def _with_another_role(self, pair: Pair, wanted: str = "") -> Pair:
        """A role that uses no ability of its own can be any that the text does not speak of."""
        facts = (*pair.before, *pair.facts)
        told, said = {player for fact in facts for player in fact.players}, _roles(pair.words)
        concepts = {word.concept for word in pair.words}
        actions = actions_spoken_of(concepts)
        busy = {fact.args[0] for fact in facts if fact.ability or fact.kind in ("steps-in", "declines", "asks-stock")}
        if all(fact.kind in actions for fact in facts if fact.ability) and self._chance() < 0.3:
            busy -= {role for role in busy if player_word(role) in pair.words}  # any name may be said to act
        busy |= {role for ability, role in OWNER.items() if role not in told and ability in actions}
        busy |= {"bodyguard"} if "bomb" in concepts else set()
        busy |= {CITIZEN} if told.intersection(RANKED) or concepts & {"side.town", "someone"} else set()
        busy |= set(OWNER.values()) if any(fact.kind.startswith("spent") for fact in facts) else set()
        olds, free = sorted(told & said - busy), sorted(set(map(str, ROLES)) - told - said - busy)
        if len(told & SHOT_OF.keys() & said) == 1 and not wanted and len(busy) < 8 and self._chance() < 0.15:
            olds, free = sorted(told & SHOT_OF.keys()), sorted(SHOT_OF.keys() - told - said)
        if not olds or not free or concepts & {"teammate", "member"}:
            return pair
        old, new = self._choose(olds), wanted if wanted in free else self._choose(free)
        words = [self._like(f"role.{new}", word) if word.concept == f"role.{old}" else word for word in pair.words]
        if old not in busy and player_word(old) in pair.words and self._chance() < 0.4:
            new = self._choose([player for player in (*RANKED, PLAIN_MAFIA) if player not in told])
            words = [player_word(new) if word.concept == f"role.{old}" else word for word in pair.words]
        return _renamed(pair._replace(words=words), old, new)

    def _with_another_number(self, pair: Pair) -> Pair:
        numbered = [fact for fact in pair.facts if fact.kind in _RANGES]
        said = [word.concept[4:] for word in pair.words if word.concept.startswith(("num.", "ord."))]
        told = [arg for fact in (*pair.before, *pair.facts) for arg in fact.args if arg in NUMBERS]
        if not numbered or any(told.count(number) != said.count(number) for number in told):
            return pair
        fact = self._choose(numbered)
        old, new = fact.args[-1], str(self._choose(_RANGES[fact.kind]))
        swaps = {f"{tag}.{old}": f"{tag}.{new}" for tag in ("num", "ord")}
        words = [self._like(swaps[word.concept], word) if word.concept in swaps else word for word in pair.words]
        fits = new not in said and int(old) in _RANGES[fact.kind] and (int(new) < 10 or fact.kind != "night")
        return _renamed(pair._replace(words=words), old, new) if fits else pair

    def _joined(self, pair: Pair) -> Pair:
        """With one more clause of the same night, often aimed at the same player."""
        other = self._choose(self._clauses[_script(pair.words)])
        other = self._with_another_role(other, self._choose(pair.facts).args[1] * (self._chance() < 0.5))
        clashes = _topics(pair) & _topics(other) or len(pair.words) > 60
        return pair if clashes else self._beside(pair, other, self._form("joiners", pair))

    def _beside(self, pair: Pair, other: Pair, joiner: list[Word]) -> Pair:
        first, second = self._choose(((pair, other), (other, pair)))
        named = first.named + [""] * len(joiner) + second.named
        return Pair(pair.source, first.words + joiner + second.words, named, in_order((*pair.facts, *other.facts)))

    def _with_a_name(self, pair: Pair) -> Pair:
        told = {player for fact in pair.facts for player in fact.players}
        roles = sorted(_roles(pair.words) & told - {*pair.named} - ({CITIZEN} if told & {*RANKED} else set()))
        name = self._choose(self._spellings["name", _script(pair.words)])
        if not roles or UNLABELLED in pair.named or any(word.spelling == name.spelling for word in pair.words):
            return pair
        role = self._choose(roles)
        first = [word.concept for word in pair.words].index(f"role.{role}")
        slots = {"n": (name, role), "r": (pair.words[first], "")}
        marked = [
            slots["n"] if w.concept == f"role.{role}" else (w, n) for w, n in zip(pair.words, pair.named, strict=True)
        ]
        at, kind = self._choose(((slice(0), "introductions"), (slice(first, first + 1), "appositions")))
        marked[at] = [slots.get(word.spelling, (word, "")) for word in self._form(kind, pair)]
        return pair._replace(words=[word for word, _ in marked], named=[player for _, player in marked])

    def _after(self, before: Facts, pair: Pair) -> Pair:
        """As the second line of a conversation: an addition if it opens like one and fits, else a new subject."""
        if _is_a_clause(pair) and before[-1].ability and _topics(pair).isdisjoint(fact.ability for fact in before):
            pair = self._with_another_role(pair, before[-1].args[1])
            is_linked = pair.facts[0].args[1] == before[-1].args[1] and len(pair.facts) == 1
            opener = self._form("openers", pair) if self._chance() < 0.6 else []
            if opener or self._chance() < (0.7 if is_linked else 0.2):
                named = [""] * len(opener) + pair.named
                return Pair(pair.source, opener + pair.words, named, (Fact("more"), *pair.facts), before)
        return pair._replace(before=before, facts=(Fact("fresh"),), cite=())

    def _mistyped(self, pair: Pair) -> Pair:
        dropped = ("comma", "stop", "query") if self._chance() < 0.15 else ()
        words, named = [], []
        kept = (each for each in zip(pair.words, pair.named, strict=True) if each[0].concept not in dropped)
        for word, player in kept:
            if (roll := self._chance()) < 0.06 and len(word.spelling) > 3 and not player:
                at = self._choose(range(len(word.spelling)))
                word = word._replace(spelling=word.spelling[:at] + word.spelling[at + 1 :])
                if roll < 0.015 and not word.concept.startswith(("role", "side", "num")):
                    word = Word("unknown", word.features & (PERSIAN | CAPITAL), word.spelling)
            elif roll > 0.92 and word.concept not in ("unknown", "name", "filler", "filler.word") and not player:
                word = word._replace(spelling="")
            words.append(word)
            named.append(player)
        return pair._replace(words=words, named=named) if words else pair


def _roles(words: list[Word]) -> set[str]:
    return {word.concept[5:] for word in words if word.concept.startswith("role.")}


def _script(words: list[Word]) -> str:
    spelt = [word.spelling.isascii() for word in words if word.spelling.isalpha()]
    return "latin" if 2 * sum(spelt) >= len(spelt) else "persian"


def _is_a_situation(pair: Pair) -> bool:
    return not pair.before and pair.facts[0].kind not in GENRES


def _is_a_clause(pair: Pair) -> bool:
    """A few night actions, with no speaker, name or Citizen whom another clause could be taken to share."""
    if pair.before or len(pair.words) > 18 or any(pair.named):
        return False
    is_personal = any(word.features & FIRST_PERSON or word.concept in ("me", "we", "be.first") for word in pair.words)
    return not is_personal and all(f.ability and not f.mark and CITIZEN not in f.args[1] for f in pair.facts)


def _topics(pair: Pair) -> set[str | None]:
    """The abilities that it uses, or only speaks of."""
    return {*actions_spoken_of({word.concept for word in pair.words}), *(f.ability for f in pair.facts)} - {"shot"}


def _renamed(pair: Pair, old: str, new: str) -> Pair:
    named = [new if player == old else player for player in pair.named]
    return pair._replace(named=named, facts=renamed(pair.facts, {old: new}), before=renamed(pair.before, {old: new}))
