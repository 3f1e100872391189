"""What the engine reports. Each finding carries the ids of the rules that decided it.

A table rule is cited whenever it was read, so the citations tell which switches to try the other way.
A house rule is cited only where it departs from the book.
"""

from enum import StrEnum
from typing import NamedTuple

from zodiac_ref.engine.state import State


class Kind(StrEnum):
    """The comments say what `by` and `value` hold; `seat` is whom it happened to."""

    PASSED = "passed"  # value: the ability
    AIR_SHOT = "air-shot"
    BLOCKED = "blocked"
    ACTION_BLOCKED = "action-blocked"  # value: the ability
    ACTION_DROPPED = "action-dropped"  # value: the ability of a player expelled that night
    ACTS_THOUGH_LEAVING = "acts-though-leaving"
    OWN_TEAM = "own-team"
    SHOT_SURVIVES = "shot-survives"  # Al Capone is out, or the shooter is blocked
    CHARGE_SPENT = "charge-spent"  # value: the charge
    BLOCKED_CHARGE_SPENT = "blocked-charge-spent"  # value: the charge
    BLOCKED_CHARGE_KEPT = "blocked-charge-kept"  # value: the charge
    SHOT = "shot"  # value: the ability
    DOUBLE_SHOT = "double-shot"
    IMMUNE = "immune"  # value: the ability
    ZODIAC_BACKFIRE = "zodiac-backfire"  # by: the Bodyguard
    PROFESSIONAL_BACKFIRE = "professional-backfire"  # by: the Town player he shot
    SAVED = "saved"  # value: the ability
    SAVE_IDLE = "save-idle"
    SAVE_USELESS = "save-useless"
    INQUIRY = "inquiry"  # value: positive, negative or none
    OCEAN_MEETS = "ocean-meets"
    OCEAN_BAD_PICK = "ocean-bad-pick"  # by: his pick

    BOMB_PLANTED = "bomb-planted"
    BOMB_LOST = "bomb-lost"
    BOMB_ON_BODYGUARD = "bomb-on-bodyguard"
    BOMB_ON_BLOCKED_BODYGUARD = "bomb-on-blocked-bodyguard"
    BOMB_UNGUARDED = "bomb-unguarded"  # the Bodyguard is blocked, out or not in the cast, so the target guesses
    BOMB_DECLINED = "bomb-declined"  # the Bodyguard does not step in, so the target guesses
    STEPS_IN = "steps-in"  # by: the bomb's target
    STEP_IN_BLOCKED = "step-in-blocked"
    BOMB_DEFUSED = "bomb-defused"  # by: who guessed
    BOMB_EXPLODED = "bomb-exploded"  # by: the bomb's target

    GUN_GIVEN = "gun-given"  # value: live or blank
    GUN_LOST = "gun-lost"
    GUN_LIVE = "gun-live"  # by: the holder
    GUN_BLANK = "gun-blank"  # by: the holder
    GUN_BLOCKED = "gun-blocked"  # by: the holder, whose live gun fired as a blank
    HOLDER_STAYS = "holder-stays"
    SIDE_ANNOUNCED = "side-announced"  # value: the side of a gun's victim
    GUN_EXPIRED = "gun-expired"
    UNFIRED_GUN_EXIT = "unfired-gun-exit"

    VOTES_NEEDED = "votes-needed"  # value: the number
    TO_DEFENCE = "to-defence"  # value: his votes
    STAYS = "stays"  # value: his votes
    VOTED_OUT = "voted-out"
    TIED = "tied"  # one for each player in the death lot
    NO_VOTES = "no-votes"
    OVERCOUNT = "overcount"  # value: how many may vote
    BALLOT_COUNTS = "ballot-counts"  # by: the voter
    LOT_DRAWN = "lot-drawn"
    EXPELLED = "expelled"
    LAST_WORDS = "last-words"

    WIN = "win"  # value: the side
    CHAOS = "chaos"
    GAME_GOES_ON = "game-goes-on"
    DROPPED = "dropped"  # a win or chaos cut short what was to follow

    # Refusals, carried by IllegalMove.
    INTRODUCTION_NIGHT = "introduction-night"
    NOT_IN_CAST = "not-in-cast"  # value: the role
    NOT_HIS_ABILITY = "not-his-ability"  # value: the ability
    ACTOR_OUT = "actor-out"  # no seat: the whole Mafia
    TARGET_OUT = "target-out"
    USED_TWICE = "used-twice"  # value: the ability
    NONE_LEFT = "none-left"  # value: the charge
    SELF_TARGET = "self-target"
    ODD_NIGHT = "odd-night"  # value: the night, which is not one of Zodiac's
    ZODIAC_MUST_SHOOT = "zodiac-must-shoot"
    REPEATED_BLOCK = "repeated-block"
    REPEATED_PICK = "repeated-pick"
    OWN_TEAM_FORBIDDEN = "own-team-forbidden"
    BOMB_ON_MAFIA = "bomb-on-mafia"
    BAD_CODE = "bad-code"  # value: the code
    NO_BOMB = "no-bomb"
    NO_GUN = "no-gun"
    GUN_TOO_EARLY = "gun-too-early"
    GUN_TOO_LATE = "gun-too-late"
    GUN_PASSED_ON = "gun-passed-on"
    TOO_MANY_VOTES = "too-many-votes"  # value: the most he can get
    OWN_VOTE = "own-vote"
    DEFENDANT_VOTE = "defendant-vote"  # by: the voter
    NOT_CHAOS = "not-chaos"


EXITS = frozenset(
    {
        Kind.SHOT,
        Kind.DOUBLE_SHOT,
        Kind.ZODIAC_BACKFIRE,
        Kind.PROFESSIONAL_BACKFIRE,
        Kind.OCEAN_BAD_PICK,
        Kind.BOMB_EXPLODED,
        Kind.GUN_LIVE,
        Kind.UNFIRED_GUN_EXIT,
        Kind.VOTED_OUT,
        Kind.LOT_DRAWN,
        Kind.EXPELLED,
    }
)

# What can become of a gun that was given.
GUN_ENDS = frozenset(
    {Kind.GUN_LOST, Kind.GUN_LIVE, Kind.GUN_BLANK, Kind.GUN_BLOCKED, Kind.GUN_EXPIRED, Kind.UNFIRED_GUN_EXIT}
)

# What the whole table sees happen. Every other finding gives away a role, a side or a block.
PUBLIC = frozenset(
    {
        Kind.VOTES_NEEDED,
        Kind.TO_DEFENCE,
        Kind.STAYS,
        Kind.VOTED_OUT,
        Kind.TIED,
        Kind.NO_VOTES,
        Kind.OVERCOUNT,
        Kind.BALLOT_COUNTS,
        Kind.LOT_DRAWN,
        Kind.EXPELLED,
        Kind.LAST_WORDS,
        Kind.TARGET_OUT,
        Kind.TOO_MANY_VOTES,
        Kind.OWN_VOTE,
        Kind.DEFENDANT_VOTE,
    }
)


class Finding(NamedTuple):
    kind: Kind
    rules: tuple[str, ...]  # the deciding one first
    seat: int | None = None
    by: int | None = None
    value: int | str | None = None


class Outcome(NamedTuple):
    state: State
    findings: tuple[Finding, ...] = ()

    @property
    def exits(self) -> list[int]:
        """Who left, in seat order."""
        return sorted({found.seat for found in self.findings if found.kind in EXITS and found.seat})


class IllegalMove(Exception):
    """A move that the rules forbid, with the finding that says which rule."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding
