"""The steps of a game, in the book's order, and the answers to them.

Every value here is written to game files and to JSON, so none may be renamed.
"""

from enum import StrEnum
from typing import NamedTuple

from zodiac_ref.engine.cast import Ability


class Phase(StrEnum):
    SETUP = "setup"
    NIGHT = "night"
    DAY = "day"
    CHAOS = "chaos"
    OVER = "over"


class Step(StrEnum):
    DEAL = "deal"
    ROLE = "role"
    CARD = "card"
    TABLE = "table"
    BRIEFING = "briefing"
    INTRO_DAY = "intro-day"
    INTRO_NIGHT = "intro-night"

    MAFIA = "mafia"
    MAGICIAN = "magician"
    BOMBER = "bomber"
    BOMB_CODE = "bomb-code"
    ZODIAC = "zodiac"
    PROFESSIONAL = "professional"
    DOCTOR = "doctor"
    DETECTIVE = "detective"
    DETECTIVE_SIGN = "detective-sign"
    GUNNER = "gunner"
    GUN_KIND = "gun-kind"
    GUN_TAP = "gun-tap"
    OCEAN = "ocean"
    OCEAN_MEETING = "ocean-meeting"
    DAWN = "dawn"

    MORNING = "morning"
    BODYGUARD = "bodyguard"
    BODYGUARD_GUESS = "bodyguard-guess"
    BOMB_GUESS = "bomb-guess"
    STATUS_INQUIRY = "status-inquiry"
    GUNS = "guns"
    CHALLENGE = "challenge"
    SPEECH = "speech"
    LAST_CALL = "last-call"
    VOTE = "vote"
    DEFENCE = "defence"
    EXIT_VOTE = "exit-vote"
    LOT = "lot"
    LAST_WORDS = "last-words"
    DUSK = "dusk"

    HANDSHAKE = "handshake"
    ENDING = "ending"
    OVER = "over"


class Aside(StrEnum):
    """What can happen in the middle of a step, which then goes on."""

    WARN = "warn"
    REMOVE = "remove"
    FIRE = "fire"
    GRANT = "grant-challenge"
    FLOOR = "give-floor"
    INQUIRE = "ask-status"
    WITHDRAW = "withdraw"
    RENAME = "rename"
    SUBSTITUTE = "substitute"
    SWAP = "swap"
    NOTE = "note"
    CAST = "cast"


class Call(NamedTuple):
    """A step, and the player it is about when it comes once for each."""

    step: Step
    seat: int | None = None


# The answers that are words.
OK = "ok"
PASS = "pass"
YES = "yes"
NO = "no"
SKIP = "skip"
KEEP = "keep"
RANDOM = "random"
FRESH = "fresh"  # at random, with no role that the player had last game; it is recorded as RANDOM
CARDS = "cards"
DRAW = "draw"
LIVE = "live"
BLANK = "blank"

ABILITY_OF = {
    Step.MAFIA: Ability.MAFIA_SHOT,
    Step.MAGICIAN: Ability.BLOCK,
    Step.BOMBER: Ability.BOMB,
    Step.ZODIAC: Ability.ZODIAC_SHOT,
    Step.PROFESSIONAL: Ability.PROFESSIONAL_SHOT,
    Step.DOCTOR: Ability.SAVE,
    Step.DETECTIVE: Ability.INQUIRY,
    Step.GUNNER: Ability.GUN,
    Step.OCEAN: Ability.PICK,
}

NOON = (Step.BODYGUARD, Step.BODYGUARD_GUESS, Step.BOMB_GUESS)
GUN_CALLS = (Step.GUNS, Step.LAST_CALL)
VOTES = (Step.VOTE, Step.EXIT_VOTE)
FINALE = (Step.HANDSHAKE, Step.ENDING, Step.OVER)

EXIT_ASIDES = (Aside.REMOVE, Aside.WITHDRAW)
WITH_TEXT = (Aside.RENAME, Aside.SUBSTITUTE, Aside.NOTE)
PEOPLE_ASIDES = (*WITH_TEXT, Aside.SWAP)
# These are no moves in play, so they leave the last outcome to be announced.
QUIET_ASIDES = (*PEOPLE_ASIDES, Aside.CAST)
