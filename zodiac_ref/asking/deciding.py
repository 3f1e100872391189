"""Chooses between a ruling, an answer, a question back, and an offer of the likeliest readings."""

from zodiac_ref.asking.outcomes import QUESTION, Outcome, offers, result_of, weigh
from zodiac_ref.asking.reply import Reply
from zodiac_ref.asking.rulings import Setting
from zodiac_ref.engine.cast import Role
from zodiac_ref.language.describe import as_text
from zodiac_ref.language.facts import Reading, Readings, Unclear
from zodiac_ref.language.kinds import CITIZEN, UNKNOWN
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.names import Heard
from zodiac_ref.language.reader import read
from zodiac_ref.language.templates import ACTS
from zodiac_ref.rulebook.messages import message, role_phrase

# Each is a probability.
_WORTH_OFFERING = 0.002
_WORTH_OFFERING_BESIDE_AN_ANSWER = 0.04
_WORTH_ANSWERING = 0.25  # that the text is a question about the rules, where no ruling is sure
_WORTH_ASKING_THE_GAME = 0.1
_SURE_OF_A_GAME_QUESTION = 0.7  # its answer is true as it stands, and says which question it answers
_LONGEST_QUOTE = 80
_REASONS = {"uncovered": "not-covered", "chat": "nothing-happens", QUESTION: "no-answer"}


def decide(heard: Heard, setting: Setting, last: Reply | None) -> Reply:
    try:
        readings = read(heard)
    except Unclear as trouble:
        return _asking_back(trouble, setting)
    if not readings.is_plain:
        return _from_the_networks(readings, heard, setting, last)
    result = result_of(readings.found[0], setting)
    if isinstance(result, Unclear):
        return _offering(_asking_back(result, setting), weigh(readings.found, setting), setting)
    return (
        result if isinstance(result, Reply) else _from_the_networks(read(heard, strictly=False), heard, setting, last)
    )


def _from_the_networks(readings: Readings, heard: Heard, setting: Setting, last: Reply | None) -> Reply:
    from zodiac_ref.language import guard

    outcomes = weigh(readings.found, setting)
    probability, reading, result = outcomes[0] if outcomes else Outcome(0, Reading(()), "unclear")
    if setting.game and not isinstance(result, str) and (stranger := _stranger(reading, readings, heard)):
        return _unclear("not-in-game", setting, words=_quoted(stranger, heard))
    if from_the_game := _from_the_game(outcomes):
        return from_the_game
    if isinstance(result, Reply) and guard.is_sure(reading, probability, heard, readings.strange):
        return result._replace(reading=reading._replace(probability=1.0))
    if result == "why" and last:
        return last
    outcomes.sort(key=lambda each: -each.probability * guard.trust(each.reading, heard, readings.strange))
    asked = next((each for each in outcomes if each.result == QUESTION), None)
    if asked and (asked.probability >= _WORTH_ANSWERING or result == "foreign"):
        from zodiac_ref.asking.questions import answer

        if found := answer(heard.text, asked.reading.facts[0], asked.probability, readings.rules, setting):
            likely = [each for each in outcomes if each.probability >= _WORTH_OFFERING_BESIDE_AN_ANSWER]
            return _offering(found, [each for each in likely if isinstance(each.result, Reply)], setting)
    if setting.game:
        told = [each for each in outcomes if not isinstance(each.result, str) and each.probability >= _WORTH_OFFERING]
        stranger = _stranger(told[0].reading, readings, heard) if told else None
        if stranger := stranger or _unknown_actor(readings, heard):
            return _unclear("not-in-game", setting, words=_quoted(stranger, heard))
    if isinstance(result, str):
        return _without_events(result, outcomes, heard, setting)
    reply = _asking_back(result, setting) if isinstance(result, Unclear) else _unclear("check", setting)
    return _offering(reply, outcomes, setting)


def _from_the_game(outcomes: list[Outcome]) -> Reply | None:
    """Where the book and the game can both answer, the game's answer is the more use, and it cites the rule too."""
    general = sum(each.probability for each in outcomes if each.result == QUESTION)
    for probability, reading, result in outcomes:
        is_likely = probability >= _WORTH_ASKING_THE_GAME and probability + general >= _SURE_OF_A_GAME_QUESTION
        if isinstance(result, Reply) and result.fact is not None and is_likely:
            return result._replace(reading=reading._replace(probability=1.0))
    return None


def _stranger(reading: Reading, readings: Readings, heard: Heard) -> Token | None:
    """A name that the game does not have, or an unknown word where the reading has a player that nothing names."""
    is_made_up = any({CITIZEN, UNKNOWN} & set(fact.players) for fact in reading.facts)
    is_made_up &= all(token.concept not in ("role.citizen", "side.town", "someone") for token in heard.tokens)
    names = [token for token in heard.tokens if token.tag == "name"]
    if is_made_up:
        names += [heard.tokens[place] for place in sorted(readings.strange)]
        names += [token for token in heard.tokens if token.tag == "unknown" and heard.text[token.start].isupper()]
    return names[0] if names else None


def _unknown_actor(readings: Readings, heard: Heard) -> Token | None:
    """The first of two unknown words, where they are all that an act could be between."""
    has_an_act = any(token.concept in ACTS for token in heard.tokens)
    has_a_player = any(token.tag in ("player", "role", "side") for token in heard.tokens)
    is_between_them = has_an_act and not has_a_player and len(readings.strange) == 2
    return heard.tokens[min(readings.strange)] if is_between_them else None


def _without_events(genre: str, outcomes: list[Outcome], heard: Heard, setting: Setting) -> Reply:
    foreign = next((token for token in heard.tokens if token.tag in ("foreign", "power")), None)
    if foreign and genre != "chat":
        return _another_scenario(foreign, heard, setting)
    likely = [each for each in outcomes if each.probability >= _WORTH_OFFERING_BESIDE_AN_ANSWER / 4]
    reply = _offering(_unclear(_REASONS.get(genre, "doubtful"), setting), likely, setting)
    if reply.readings:
        return reply._replace(text=message("unclear.check", setting.lang))
    return reply._replace(reading=Reading((), outcomes[0].reading.names) if outcomes and not setting.game else None)


def _another_scenario(word: Token, heard: Heard, setting: Setting) -> Reply:
    """Its nearest role here is offered in its place."""
    if word.tag == "power":
        return _unclear("other-power", setting, words=_quoted(word, heard))
    role = role_phrase(Role(word.value), setting.lang)
    tokens = [token._replace(tag="player") if token.tag == "foreign" else token for token in heard.tokens]
    outcomes = weigh(read(heard._replace(tokens=tokens, before=None), strictly=False).found[:1], setting)
    return _offering(_unclear("other-foreign", setting, words=_quoted(word, heard), role=role), outcomes, setting)


def _asking_back(trouble: Unclear, setting: Setting) -> Reply:
    is_nameless = trouble.reason == "which-side" and not trouble.words
    return _unclear("whose-side" if is_nameless else trouble.reason, setting, words=trouble.words)


def _offering(reply: Reply, outcomes: list[Outcome], setting: Setting) -> Reply:
    """A follow-up adds to the likeliest reading, and is no surer than it."""
    readings = offers([each for each in outcomes if each.probability >= _WORTH_OFFERING], setting)
    told = (
        each.reading._replace(probability=each.probability) for each in outcomes if not isinstance(each.result, str)
    )
    suggestions = tuple(as_text(each.understood) for each in readings)
    return reply._replace(readings=readings, suggestions=suggestions, reading=next(told, None))


def _unclear(reason: str, setting: Setting, **values: str) -> Reply:
    return Reply("unclear", setting.lang, message(f"unclear.{reason}", setting.lang, **values))


def _quoted(token: Token, heard: Heard) -> str:
    return " ".join(heard.text[token.start : token.end].split())[:_LONGEST_QUOTE]
