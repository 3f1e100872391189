"""Roles, sides and abilities."""

from enum import StrEnum


class Side(StrEnum):
    TOWN = "town"
    MAFIA = "mafia"
    ZODIAC = "zodiac"


class Role(StrEnum):
    AL_CAPONE = "al-capone"
    MAGICIAN = "magician"
    BOMBER = "bomber"
    DOCTOR = "doctor"
    DETECTIVE = "detective"
    PROFESSIONAL = "professional"
    GUNNER = "gunner"
    BODYGUARD = "bodyguard"
    OCEAN = "ocean"
    CITIZEN = "citizen"
    ZODIAC = "zodiac"
    MAFIA = "mafia"  # A plain member (1.6), or one whose role a question does not give.


class Ability(StrEnum):
    """The night's abilities, in the order in which they are called (12.1)."""

    MAFIA_SHOT = "mafia-shot"
    BLOCK = "block"
    BOMB = "bomb"
    ZODIAC_SHOT = "zodiac-shot"
    PROFESSIONAL_SHOT = "professional-shot"
    SAVE = "save"
    INQUIRY = "inquiry"
    GUN = "gun"
    PICK = "pick"


ROLES: tuple[Role, ...] = tuple(role for role in Role if role is not Role.MAFIA)

SIDE_OF = {
    **dict.fromkeys(Role, Side.TOWN),
    **dict.fromkeys((Role.AL_CAPONE, Role.MAGICIAN, Role.BOMBER, Role.MAFIA), Side.MAFIA),
    Role.ZODIAC: Side.ZODIAC,
}

# The Mafia's shot is the team's, so it has no owner.
OWNER = {
    Ability.BLOCK: Role.MAGICIAN,
    Ability.BOMB: Role.BOMBER,
    Ability.ZODIAC_SHOT: Role.ZODIAC,
    Ability.PROFESSIONAL_SHOT: Role.PROFESSIONAL,
    Ability.SAVE: Role.DOCTOR,
    Ability.INQUIRY: Role.DETECTIVE,
    Ability.GUN: Role.GUNNER,
    Ability.PICK: Role.OCEAN,
}

# The rule that grants each ability.
GRANTED_BY = {
    Ability.MAFIA_SHOT: "mafia-shot",
    Ability.BLOCK: "magician-block",
    Ability.BOMB: "bomb-plant",
    Ability.ZODIAC_SHOT: "zodiac-shot",
    Ability.PROFESSIONAL_SHOT: "professional-shots",
    Ability.SAVE: "doctor-save",
    Ability.INQUIRY: "detective-inquiry",
    Ability.GUN: "gun-one-a-night",
    Ability.PICK: "ocean-pick",
}

BOMB_CODES = (1, 2, 3, 4)
