# Generated from core's tables by `cargo regenerate`. Do not edit.
"""The enums."""

from ._named import Named


class Anatomy(Named):
    """The body that a new creature has."""

    HUMANOID = 0
    """Seven parts: a head with a face, two arms with hands, and feet."""
    NONE = 1
    """No parts: add your own."""


class Part(int, Named):
    """The numbers of the humanoid's parts."""

    HEAD = 0
    """The humanoid's head, which is vital."""
    FACE = 1
    """The humanoid's face, on its head."""
    RIGHT_ARM = 2
    """The humanoid's right arm."""
    RIGHT_HAND = 3
    """The humanoid's right hand, on that arm."""
    LEFT_ARM = 4
    """The humanoid's left arm."""
    LEFT_HAND = 5
    """The humanoid's left hand, on that arm."""
    FEET = 6
    """The humanoid's feet."""


class Level(int, Named):
    """How much water a creature has, driest first."""

    DEHYDRATED = 0
    """The creature has no water at all."""
    PARCHED = 1
    """The creature has up to 10,000 water, under the preset rules."""
    THIRSTY = 2
    """The creature has up to 20,000 water, under the preset rules."""
    QUENCHED = 3
    """The creature has up to 30,000 water, under the preset rules."""
    TUMESCENT = 4
    """The creature has more water than a Quenched one can."""


class Debuff(int, Named):
    """How hard a debuff is to cure."""

    NONE = 0
    """There is nothing to cure."""
    MINOR = 1
    """Any level of Regeneration can cure it."""
    MAJOR = 2
    """Regeneration can cure it from the level that the rules give as cure_major_level."""


class Death(Named):
    """What killed a creature."""

    THIRST = 1
    """It failed too many saving throws against dehydration."""
    DAMAGE = 2
    """It died of damage that your game dealt."""
    DECAPITATION = 3
    """It lost its last vital part."""


class Event(Named):
    """Kinds of event, in the order of raising."""

    REVIVED = 1024
    """It came back to life."""
    AUTODRANK = 1
    """It drank a carried dram or, if Amphibious, poured it on itself."""
    OUT_OF_DRAMS = 2
    """It drank its last carried dram."""
    VOMITED = 4
    """It vomited: the host should spawn a pool of putrescence."""
    THIRST_DAMAGE = 8
    """It failed a dehydration save."""
    FULLY_HEALED = 16
    """Its HP rose to the maximum."""
    CURED = 32
    """Regeneration cured its debuff."""
    SEVERED = 64
    """It lost a part."""
    REGROWN = 128
    """It has a part again."""
    DIED = 256
    """It died."""
    LEVEL = 512
    """Its thirst level changed."""


class Status(Named):
    """Success, or why nothing changed. A later library may add more."""

    OK = 0
    """Success."""
    DEAD = 1
    """The creature is dead."""
    OUT_OF_RANGE = 2
    """A number is outside its range."""
    FROZEN = 3
    """A frozen creature cannot drink."""
    ASLEEP = 4
    """A sleeping creature cannot drink."""
    WOULD_OVERFILL = 5
    """The drink would pass the maximum: warn the player, and force it if they insist."""
    NO_SUCH_PART = 6
    """The body has no such part."""
    ALREADY_MISSING = 7
    """The part is missing already."""
    PROTECTED = 8
    """Regeneration is strong enough to prevent the loss of a vital part."""
    NOTHING_MISSING = 9
    """There is nothing to regrow."""
    PARENT_MISSING = 10
    """The part hangs from one that is missing."""
    TOO_MANY_PARTS = 11
    """The body has no room for another part."""
    BAD_ROLL = 12
    """Your dice gave a result that is not on the die."""
    ALIVE = 13
    """Only the dead can be revived."""
    NO_DRAMS = 14
    """It carries no dram to drink."""
    NEED_ROLL = 32
    """The call needs one more roll from you: see QvDice."""
    BAD_POINTER = 33
    """A pointer is null or misaligned."""
    OVERLAP = 34
    """Two arguments share memory."""
    BAD_CREATURE = 35
    """The creature was never initialised, or has been overwritten."""
    BAD_RULES = 36
    """The rules did not start as a copy of a preset, or use a reserved word."""
    RULE_OUT_OF_RANGE = 37
    """A rule value is outside its range; qv_rules_check names it."""
    RULE_OUT_OF_ORDER = 38
    """A rule value is too high for another; qv_rules_check names it."""
    BUFFER_TOO_SMALL = 39
    """The save does not fit in the buffer."""
    UNKNOWN_RULE = 40
    """No rule value has that name."""
    BAD_NUMBER = 41
    """The text is not a number, or has more decimals than the rule value takes."""
    NOT_A_SAVE = 64
    """The bytes do not begin as a save does; erased or zeroed storage gives this."""
    SAVE_TRUNCATED = 65
    """The bytes end before the save does."""
    SAVE_DAMAGED = 66
    """The save's checksum does not match, or it holds no possible creature."""
    SAVE_TOO_NEW = 67
    """The save is sound, but a later release wrote it."""
