"""Finds the writer's own role, where it is not said in one piece such as "I am the Doctor"."""

from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.mentions import as_mention
from zodiac_ref.language.grammar.rewrite import tags_in
from zodiac_ref.language.inflect import FIRST_PERSON, PLURAL

_ROLES = tags_in("ROLE")
_AFTER_A_ROLE = tags_in("EDGE|and|already|when")


def find_the_speaker(items: list[Item]) -> None:
    _first_person(items)
    if speaker := next((item for item in items if item.tag == "me"), None):
        _in_the_role(items, speaker)


def _first_person(items: list[Item]) -> None:
    """«دکترم» is "the Doctor too", unless it opens the text or its own verb is in the first person."""
    if any(item.tag == "who" and item.value == "me" for item in items):
        return
    for index, item in enumerate(items[:-1]):
        following = items[index + 1]
        if item.tag in _ROLES and (following.tag == "am" or (following.tag, following.value) == ("be", "first")):
            verb = next(
                (later for later in items[index + 2 :] if later.is_verb or later.tag in ("me", "stop")), following
            )
            speaks = verb.tag == "me" or verb.features & (FIRST_PERSON | PLURAL) == FIRST_PERSON
            if index == 1 or (speaks and verb is not following):
                speaker = as_mention(item)
                speaker.value, speaker.marks = "me", ("described",)
                items[index + 1] = following.beside("then")
                return


def _in_the_role(items: list[Item], speaker: Item) -> None:
    """ "I have fired twice as the Professional"."""
    for index in range(len(items) - 3):
        role = index + 1 + (items[index + 1].tag == "the")
        if items[index].value == "as" and items[role].tag == "role" and items[role + 1].tag in _AFTER_A_ROLE:
            as_mention(speaker).role = items[role].value
            del items[index : role + 1]
            return
