# Generated from core's tables by `cargo regenerate`. Do not edit.
"""The plain properties of rules and creatures, and the commands."""

from __future__ import annotations

from decimal import Decimal

from ._bases import CreatureBase, Dice, RulesBase
from ._enums import Debuff
from ._numbers import Amount
from ._results import Report


class RulesMembers(RulesBase):
    __slots__ = ()

    @property
    def max_water(self) -> Decimal:
        """The most water that a creature can hold. The range is 1 to 1,000,000."""
        return Decimal(self._get("max_water"))

    @property
    def dram(self) -> Decimal:
        """The water in one carried dram. It must not be above max_water. The range is 0.001 to 1,000,000."""
        return Decimal(self._get("dram"))

    @property
    def parched(self) -> Decimal:
        """The most water at which a creature is Parched. It must be below thirsty. The range is 0.001 to
        1,000,000.
        """
        return Decimal(self._get("parched"))

    @property
    def thirsty(self) -> Decimal:
        """The most water at which a creature is Thirsty. It must be below quenched. The range is 0.001 to
        1,000,000.
        """
        return Decimal(self._get("thirsty"))

    @property
    def quenched(self) -> Decimal:
        """The most water at which a creature is Quenched. It must not be above max_water. The range is 0.001 to
        1,000,000.
        """
        return Decimal(self._get("quenched"))

    @property
    def loss_divisor(self) -> int:
        """The water that an action costs is the creature's Quickness divided by this number. The range is 1 to
        1,000.
        """
        return int(self._get("loss_divisor"))

    @property
    def amphibious_loss_divisor(self) -> int:
        """This takes the place of loss_divisor for an Amphibious creature. The range is 1 to 1,000."""
        return int(self._get("amphibious_loss_divisor"))

    @property
    def fasting_way_numerator(self) -> int:
        """Fasting Way multiplies water loss by this number. It must not be above fasting_way_denominator. The
        range is 0 to 100.
        """
        return int(self._get("fasting_way_numerator"))

    @property
    def fasting_way_denominator(self) -> int:
        """Fasting Way divides water loss by this number. The range is 1 to 1,000."""
        return int(self._get("fasting_way_denominator"))

    @property
    def mind_over_body_numerator(self) -> int:
        """Mind over Body multiplies water loss by this number. It must not be above mind_over_body_denominator.
        The range is 0 to 100.
        """
        return int(self._get("mind_over_body_numerator"))

    @property
    def mind_over_body_denominator(self) -> int:
        """Mind over Body divides water loss by this number. The range is 1 to 1,000."""
        return int(self._get("mind_over_body_denominator"))

    @property
    def loss_step(self) -> Decimal:
        """Water loss is rounded down to a multiple of this amount, unless that would make it 0. The range is 0.001
        to 1,000.
        """
        return Decimal(self._get("loss_step"))

    @property
    def fatty_hump_loss(self) -> Decimal:
        """The water that an action costs a creature with Fatty Hump. The range is 0 to 10,000."""
        return Decimal(self._get("fatty_hump_loss"))

    @property
    def vomit_min(self) -> int:
        """Vomiting leaves a creature at least this many whole units below max_water. It must not be above
        vomit_max. The range is 0 to 1,000,000.
        """
        return int(self._get("vomit_min"))

    @property
    def vomit_max(self) -> int:
        """Vomiting leaves a creature at most this many whole units below max_water. It must not be above
        max_water. The range is 0 to 1,000,000.
        """
        return int(self._get("vomit_max"))

    @property
    def amphibious_overdrinks(self) -> bool:
        """Whether an Amphibious creature can drink past max_water and vomit. If not, its water just stops at
        max_water.
        """
        return bool(self._get("amphibious_overdrinks"))

    @property
    def amphibious_combat_divisor(self) -> int:
        """The water that an Amphibious creature gains or loses in combat is divided by this number. The range is 1
        to 1,000.
        """
        return int(self._get("amphibious_combat_divisor"))

    @property
    def thistle_min(self) -> int:
        """The least water that a thirst thistle drains, in whole units. It must not be above thistle_max. The
        range is 0 to 1,000,000.
        """
        return int(self._get("thistle_min"))

    @property
    def thistle_max(self) -> int:
        """The most water that a thirst thistle drains, in whole units. The range is 0 to 1,000,000."""
        return int(self._get("thistle_max"))

    @property
    def thistle_divided(self) -> bool:
        """Whether amphibious_combat_divisor also applies to a thirst thistle."""
        return bool(self._get("thistle_divided"))

    @property
    def watery_hit(self) -> Decimal:
        """The water that a watery pseudopod forces into a creature. The range is 0 to 1,000,000."""
        return Decimal(self._get("watery_hit"))

    @property
    def save_rolls(self) -> int:
        """The number of rolls in a saving throw against dehydration. One good roll is enough to pass. The range is
        1 to 10.
        """
        return int(self._get("save_rolls"))

    @property
    def save_target(self) -> int:
        """The lowest roll that passes a saving throw against dehydration. The range is 1 to 1,000."""
        return int(self._get("save_target"))

    @property
    def save_damage(self) -> Decimal:
        """The HP that a creature loses when it fails a saving throw against dehydration. The range is 0 to
        1,000,000.
        """
        return Decimal(self._get("save_damage"))

    @property
    def heal_base(self) -> Decimal:
        """The HP that a creature heals each turn, before its attribute modifiers are counted. The range is 0 to
        1,000.
        """
        return Decimal(self._get("heal_base"))

    @property
    def heal_per_modifier(self) -> Decimal:
        """The HP that each point of Toughness modifier or Willpower modifier adds to a turn's healing. The range
        is 0 to 100.
        """
        return Decimal(self._get("heal_per_modifier"))

    @property
    def heal_pause(self) -> int:
        """The turns for which damage pauses natural healing. A creature with Regeneration heals through the pause.
        The range is 0 to 1,000,000.
        """
        return int(self._get("heal_pause"))

    @property
    def bonus_base(self) -> Decimal:
        """The HP that Regeneration adds to a turn's healing, before its levels are counted. The range is 0 to
        1,000.
        """
        return Decimal(self._get("bonus_base"))

    @property
    def bonus_per_level(self) -> Decimal:
        """The HP that each level of Regeneration adds to a turn's healing. The range is 0 to 100."""
        return Decimal(self._get("bonus_per_level"))

    @property
    def bonus_percent_base(self) -> int:
        """The percentage by which Regeneration raises healing, before its levels are counted. The range is 0 to
        1,000.
        """
        return int(self._get("bonus_percent_base"))

    @property
    def bonus_percent_per_level(self) -> int:
        """The percentage by which each level of Regeneration raises healing. The range is 0 to 100."""
        return int(self._get("bonus_percent_per_level"))

    @property
    def regrow_by_chance(self) -> bool:
        """Whether parts regrow by a chance each turn. If not, they regrow when the regrowth timer fires."""
        return bool(self._get("regrow_by_chance"))

    @property
    def regrow_percent_per_level(self) -> int:
        """The chance each turn to regrow a part, in percent, for each level of Regeneration. It applies only if
        regrow_by_chance is on. The range is 0 to 100.
        """
        return int(self._get("regrow_percent_per_level"))

    @property
    def timer_first(self) -> int:
        """The turns until a new creature's regrowth timer first fires. The range is 1 to 100,000,000."""
        return int(self._get("timer_first"))

    @property
    def timer_base(self) -> int:
        """The turns between later firings of the regrowth timer, before levels and the timer's die are counted.
        The range is 0 to 100,000,000.
        """
        return int(self._get("timer_base"))

    @property
    def timer_per_level(self) -> int:
        """The turns that each level of Regeneration takes off timer_base. The range is 0 to 1,000,000."""
        return int(self._get("timer_per_level"))

    @property
    def timer_die_step(self) -> int:
        """The sides of the timer's die at timer_level_cap. The die has this many more sides for each level below
        the cap. The range is 1 to 1,000,000.
        """
        return int(self._get("timer_die_step"))

    @property
    def timer_level_cap(self) -> int:
        """The level of Regeneration at which the timer's die stops shrinking. The range is 0 to 100."""
        return int(self._get("timer_level_cap"))

    @property
    def cure_percent_base(self) -> int:
        """The chance each turn that Regeneration cures a debuff, in percent, before its levels are counted. The
        range is 0 to 100.
        """
        return int(self._get("cure_percent_base"))

    @property
    def cure_percent_per_step(self) -> int:
        """The percentage points that the cure chance gains for every cure_level_step levels. The range is 0 to
        100.
        """
        return int(self._get("cure_percent_per_step"))

    @property
    def cure_level_step(self) -> int:
        """The number of levels of Regeneration between one rise in the cure chance and the next. The range is 1 to
        100.
        """
        return int(self._get("cure_level_step"))

    @property
    def cure_major_level(self) -> int:
        """The lowest level of Regeneration that can cure a major debuff. The range is 1 to 101."""
        return int(self._get("cure_major_level"))

    @property
    def mutation_cost(self) -> int:
        """The cost of Regeneration in mutation points. No rule uses it, but your game may show it. The range is 0
        to 100.
        """
        return int(self._get("mutation_cost"))


class CreatureMembers(CreatureBase):
    __slots__ = ()

    @property
    def quickness(self) -> int:
        """The creature's speed, where 100 is one action a turn. A quicker creature also loses more water on each
        action. The range is 0 to 10,000.
        """
        return int(self._get("quickness"))

    @quickness.setter
    def quickness(self, value: int) -> None:
        self._set("quickness", value)

    @property
    def toughness(self) -> int:
        """The attribute that sets the die for saving throws against dehydration. It also affects healing. The
        range is 1 to 1,000.
        """
        return int(self._get("toughness"))

    @toughness.setter
    def toughness(self, value: int) -> None:
        self._set("toughness", value)

    @property
    def willpower(self) -> int:
        """The attribute that, together with Toughness, sets the rate of healing. The range is 1 to 1,000."""
        return int(self._get("willpower"))

    @willpower.setter
    def willpower(self, value: int) -> None:
        self._set("willpower", value)

    @property
    def regeneration(self) -> int:
        """The creature's level of Regeneration, or 0 if it does not have the mutation. The range is 0 to 100."""
        return int(self._get("regeneration"))

    @regeneration.setter
    def regeneration(self, value: int) -> None:
        self._set("regeneration", value)

    @property
    def max_hp(self) -> int:
        """The creature's maximum HP, as a whole number. Changing it keeps a living creature's wound the same size.
        The range is 1 to 1,000,000.
        """
        return int(self._get("max_hp"))

    @max_hp.setter
    def max_hp(self, value: int) -> None:
        self._set("max_hp", value)

    @property
    def hp(self) -> Decimal:
        """The creature's HP, up to its maximum. It reads as 0 for a dead creature, and cannot then be set. The
        range is 1 to 1,000,000.
        """
        return Decimal(self._get("hp"))

    @hp.setter
    def hp(self, value: Amount) -> None:
        self._set("hp", value)

    @property
    def water(self) -> Decimal:
        """The creature's water, up to the maximum in the rules. It starts at the value that the rules give as
        quenched. The range is 0 to 1,000,000.
        """
        return Decimal(self._get("water"))

    @water.setter
    def water(self, value: Amount) -> None:
        self._set("water", value)

    @property
    def drams(self) -> int:
        """The number of drams that the creature carries. A dram is one drink of water. The range is 0 to
        1,000,000.
        """
        return int(self._get("drams"))

    @drams.setter
    def drams(self, value: int) -> None:
        self._set("drams", value)

    @property
    def autodrink(self) -> int:
        """The creature drinks a dram when its water is at or below this many whole units. Set it to 0 to turn
        autodrink off. It starts at the value that the rules give as thirsty. The range is 0 to 1,000,000.
        """
        return int(self._get("autodrink"))

    @autodrink.setter
    def autodrink(self, value: int) -> None:
        self._set("autodrink", value)

    @property
    def debuff(self) -> Debuff:
        """The mildest curable debuff that your game has put on the creature."""
        return Debuff(self._get("debuff"))

    @debuff.setter
    def debuff(self, value: Debuff | str) -> None:
        self._set("debuff", value)

    @property
    def timer_count(self) -> int:
        """The turns that the regrowth timer has counted so far. The range is 0 to 1,000,000,000."""
        return int(self._get("timer_count"))

    @timer_count.setter
    def timer_count(self, value: int) -> None:
        self._set("timer_count", value)

    @property
    def timer_target(self) -> int:
        """The count at which the regrowth timer fires. It starts at the value that the rules give as timer_first.
        The range is 1 to 1,000,000,000.
        """
        return int(self._get("timer_target"))

    @timer_target.setter
    def timer_target(self, value: int) -> None:
        self._set("timer_target", value)

    @property
    def thirst_percent(self) -> int:
        """Scales the creature's water loss, in percent. The usual loss is 100. The range is 0 to 1,000."""
        return int(self._get("thirst_percent"))

    @thirst_percent.setter
    def thirst_percent(self, value: int) -> None:
        self._set("thirst_percent", value)

    @property
    def heal_percent(self) -> int:
        """Scales the creature's natural healing, in percent. The usual rate is 100. The range is 0 to 1,000."""
        return int(self._get("heal_percent"))

    @heal_percent.setter
    def heal_percent(self, value: int) -> None:
        self._set("heal_percent", value)

    @property
    def energy(self) -> int:
        """The energy that earlier turns have left over. One action costs 1,000 energy. The range is 0 to 999."""
        return int(self._get("energy"))

    @energy.setter
    def energy(self, value: int) -> None:
        self._set("energy", value)

    @property
    def amphibious(self) -> bool:
        """The creature dries out faster, and gains or loses less water in combat."""
        return bool(self._get("amphibious"))

    @amphibious.setter
    def amphibious(self, value: bool) -> None:
        self._set("amphibious", value)

    @property
    def fasting_way(self) -> bool:
        """The creature knows Fasting Way, so it loses less water."""
        return bool(self._get("fasting_way"))

    @fasting_way.setter
    def fasting_way(self, value: bool) -> None:
        self._set("fasting_way", value)

    @property
    def mind_over_body(self) -> bool:
        """The creature knows Mind over Body, so it loses far less water."""
        return bool(self._get("mind_over_body"))

    @mind_over_body.setter
    def mind_over_body(self, value: bool) -> None:
        self._set("mind_over_body", value)

    @property
    def fatty_hump(self) -> bool:
        """The creature loses a small, fixed amount of water on each action, whatever its Quickness and skills are."""
        return bool(self._get("fatty_hump"))

    @fatty_hump.setter
    def fatty_hump(self, value: bool) -> None:
        self._set("fatty_hump", value)

    @property
    def asleep(self) -> bool:
        """The creature is asleep. It loses no water, makes no saving throws against dehydration, and cannot drink."""
        return bool(self._get("asleep"))

    @asleep.setter
    def asleep(self, value: bool) -> None:
        self._set("asleep", value)

    @property
    def frozen(self) -> bool:
        """The creature is frozen, so it cannot drink."""
        return bool(self._get("frozen"))

    @frozen.setter
    def frozen(self, value: bool) -> None:
        self._set("frozen", value)

    @property
    def npc(self) -> bool:
        """The creature is not the player. It loses no water, makes no saving throws against dehydration, and heals
        even with no water.
        """
        return bool(self._get("npc"))

    @npc.setter
    def npc(self, value: bool) -> None:
        self._set("npc", value)

    def drink(self, amount: Amount, *, force: bool = False, dice: Dice | None = None) -> Report:
        """The creature drinks a liquid that your game supplies. Its carried drams are not used.

        amount: The water gained, which is negative for a liquid such as brine. The limit is a million units
        either way.
        force: Whether to drink anyway, and vomit, if the drink would overfill the creature.
        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("drink", [amount, force], dice)

    def hit(self, amount: Amount, *, dice: Dice | None = None) -> Report:
        """The creature gains or loses water in combat.

        amount: The water gained, or lost if the amount is negative. The limit is a million units either way.
        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("hit", [amount], dice)

    def hit_thistle(self, *, dice: Dice | None = None) -> Report:
        """A thirst thistle drains water from the creature.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("hit_thistle", [], dice)

    def hit_watery(self, *, dice: Dice | None = None) -> Report:
        """A watery pseudopod forces water into the creature.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("hit_watery", [], dice)

    def hit_salty(self) -> Report:
        """A salty pseudopod takes all of the creature's water."""
        return self._command("hit_salty", [], None)

    def damage(self, amount: Amount) -> Report:
        """The creature loses HP, and its healing pause starts. It dies if it falls below 1 HP.

        amount: The HP lost, up to a million. An amount of 0 does nothing.
        """
        return self._command("damage", [amount], None)

    def heal(self, amount: Amount) -> Report:
        """The creature gains HP, up to its maximum.

        amount: The HP gained, up to a million. An amount of 0 does nothing.
        """
        return self._command("heal", [amount], None)

    def sever(self, part: int | str) -> Report:
        """The creature loses a part and everything that hangs from that part.

        part: The part to sever, which must be attached.
        """
        return self._command("sever", [part], None)

    def restore_part(self) -> Report:
        """Regrows the part that is next in line. That is the oldest loss whose parent is not missing."""
        return self._command("restore_part", [], None)

    def restore_limb(self) -> Report:
        """Regrows the part that is next in line, and everything that hangs from that part."""
        return self._command("restore_limb", [], None)

    def attach(self, part: int | str) -> Report:
        """Regrows one part of your choice, without the parts that hang from it.

        part: The part to regrow. It must be missing, and its parent must be attached.
        """
        return self._command("attach", [part], None)

    def spend(self, *, dice: Dice | None = None) -> Report:
        """Plays one action, for a game that has its own scheduler. The creature loses water, autodrinks, and makes
        a saving throw if it has no water left.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("spend", [], dice)

    def end_turn(self, *, dice: Dice | None = None) -> Report:
        """Ends one turn, for a game that has its own scheduler. The creature heals and regenerates.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("end_turn", [], dice)

    def quaff(self, *, force: bool = False, dice: Dice | None = None) -> Report:
        """The creature drinks one of its carried drams now, without waiting for autodrink.

        force: Whether to drink anyway, and vomit, if the dram would overfill the creature.
        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("quaff", [force], dice)

    def follow(self, hp: int, max_hp: int, water: int) -> Report:
        """Brings the creature into line with a game that keeps HP and water itself, as whole numbers. The creature
        keeps its own fractions, so slow healing still adds up. This command is never refused. If your game's HP
        has fractions, pass its changes on as damage and healing instead.

        hp: Your game's HP. A value of 0 or less kills the creature, and a higher one revives it if it is dead.
        max_hp: Your game's maximum HP.
        water: Your game's water.
        """
        return self._command("follow", [hp, max_hp, water], None)

    def revive(self, hp: Amount) -> Report:
        """Brings a dead creature back to life. If all its vital parts are missing, one of them regrows. If it has
        no water, it gets as much as a new creature has.

        hp: The HP that the creature comes back with, from 1 HP to its maximum.
        """
        return self._command("revive", [hp], None)

    def remove(self, part: int | str) -> Report:
        """Removes a part for good, with everything that hangs from it. This never kills the creature.

        part: The part to remove, which may be attached or missing.
        """
        return self._command("remove", [part], None)
