# Generated from core's tables by `cargo regenerate`. Do not edit.
"""The enums."""

from ._named import Named


class Anatomy(Named):
    """The body that a new creature has."""

    HUMANOID = 0
    """A body of seven parts: a head with a face, two arms with hands, and feet."""
    NONE = 1
    """A body with no parts, to which you add your own."""


class Part(int, Named):
    """The numbers of the humanoid's parts."""

    HEAD = 0
    """The humanoid's head, which is vital."""
    FACE = 1
    """The humanoid's face, which hangs from its head."""
    RIGHT_ARM = 2
    """The humanoid's right arm."""
    RIGHT_HAND = 3
    """The humanoid's right hand, which hangs from its right arm."""
    LEFT_ARM = 4
    """The humanoid's left arm."""
    LEFT_HAND = 5
    """The humanoid's left hand, which hangs from its left arm."""
    FEET = 6
    """The humanoid's feet."""


class Level(int, Named):
    """How thirsty a creature is, driest first."""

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
    """Any level of Regeneration can cure a minor debuff."""
    MAJOR = 2
    """Regeneration can cure a major debuff from the level that the rules give as cure_major_level."""


class Death(Named):
    """What killed a creature."""

    THIRST = 1
    """The creature failed too many saving throws against dehydration."""
    DAMAGE = 2
    """The creature died of damage that your game dealt."""
    DECAPITATION = 3
    """The creature lost its last vital part."""


class Event(Named):
    """The kinds of event, in the order in which they happen."""

    REVIVED = 1024
    """The creature came back to life."""
    AUTODRANK = 1
    """The creature drank a carried dram by autodrink. An Amphibious creature pours the dram on itself instead."""
    OUT_OF_DRAMS = 2
    """The creature used its last carried dram."""
    VOMITED = 4
    """The creature vomited. Your game should spawn a pool of putrescence."""
    THIRST_DAMAGE = 8
    """The creature failed a saving throw against dehydration."""
    FULLY_HEALED = 16
    """The creature's HP rose to its maximum."""
    CURED = 32
    """Regeneration cured the creature's debuff."""
    SEVERED = 64
    """The creature lost a part."""
    REGROWN = 128
    """A missing part grew back."""
    DIED = 256
    """The creature died."""
    LEVEL = 512
    """The creature's thirst level changed."""


class Status(Named):
    """Success, or the reason why a call changed nothing. A later release may add more."""

    OK = 0
    """The call succeeded."""
    DEAD = 1
    """The creature is dead."""
    OUT_OF_RANGE = 2
    """A number is outside its range."""
    FROZEN = 3
    """A frozen creature cannot drink."""
    ASLEEP = 4
    """A sleeping creature cannot drink."""
    WOULD_OVERFILL = 5
    """The drink would overfill the creature. Warn the player, and force the drink if they insist."""
    NO_SUCH_PART = 6
    """The body has no such part."""
    ALREADY_MISSING = 7
    """The part is already missing."""
    PROTECTED = 8
    """Regeneration is strong enough to prevent the loss of a vital part."""
    NOTHING_MISSING = 9
    """There is nothing to regrow."""
    PARENT_MISSING = 10
    """The part hangs from another part that is missing."""
    TOO_MANY_PARTS = 11
    """The body has no room for another part."""
    BAD_ROLL = 12
    """Your dice gave a result that is not on the die."""
    ALIVE = 13
    """The creature is alive, so it cannot be revived."""
    NO_DRAMS = 14
    """The creature carries no dram to drink."""
    NEED_ROLL = 32
    """The call needs one more roll from your dice. See QvDice."""
    BAD_POINTER = 33
    """A pointer is null or misaligned."""
    OVERLAP = 34
    """Two arguments share memory."""
    BAD_CREATURE = 35
    """The creature was never initialised, or has been overwritten."""
    BAD_RULES = 36
    """The rules did not start as a copy of a preset, or one of their reserved words is not 0."""
    RULE_OUT_OF_RANGE = 37
    """A rule value is outside its range. qv_rules_check says which one, and qv_rules_parse gives its line."""
    RULE_OUT_OF_ORDER = 38
    """For a tuning file, `vitals plan --rules-file FILE` names both."""
    BUFFER_TOO_SMALL = 39
    """The save does not fit in the buffer."""
    UNKNOWN_RULE = 40
    """No rule value has that name."""
    BAD_NUMBER = 41
    """The text is not a number, or has more decimal places than the rule value allows."""
    BAD_LINE = 42
    """A line of a tuning file is not `name = value`, or the file is not UTF-8."""
    REPEATED_KEY = 43
    """A tuning file gives the same name twice."""
    BAD_CHOICE = 44
    """In a tuning file, a switch is not true or false, or the preset is not "classic" or "overhaul" in quotes."""
    NOT_A_SAVE = 64
    """The bytes do not start as a save does. Erased or zeroed storage gives this status."""
    SAVE_TRUNCATED = 65
    """The bytes end before the save does."""
    SAVE_DAMAGED = 66
    """The save's checksum does not match, or its contents are not valid."""
    SAVE_TOO_NEW = 67
    """The save is intact, but a later release wrote it in a form that this one cannot read."""
