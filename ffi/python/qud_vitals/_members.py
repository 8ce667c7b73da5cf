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
        """The most water that a creature holds. 1 to 1,000,000."""
        return Decimal(self._get("max_water"))

    @property
    def dram(self) -> Decimal:
        """The water in one carried dram; at most max_water. 0.001 to 1,000,000."""
        return Decimal(self._get("dram"))

    @property
    def parched(self) -> Decimal:
        """The upper bound of Parched; below thirsty. 0.001 to 1,000,000."""
        return Decimal(self._get("parched"))

    @property
    def thirsty(self) -> Decimal:
        """The upper bound of Thirsty; below quenched. 0.001 to 1,000,000."""
        return Decimal(self._get("thirsty"))

    @property
    def quenched(self) -> Decimal:
        """The upper bound of Quenched; at most max_water. 0.001 to 1,000,000."""
        return Decimal(self._get("quenched"))

    @property
    def loss_divisor(self) -> int:
        """An action costs Quickness over this. 1 to 1,000."""
        return int(self._get("loss_divisor"))

    @property
    def amphibious_loss_divisor(self) -> int:
        """The same divisor for Amphibious. 1 to 1,000."""
        return int(self._get("amphibious_loss_divisor"))

    @property
    def fasting_way_numerator(self) -> int:
        """Fasting Way multiplies the loss by this; at most its denominator. 0 to 100."""
        return int(self._get("fasting_way_numerator"))

    @property
    def fasting_way_denominator(self) -> int:
        """Fasting Way divides the loss by this. 1 to 1,000."""
        return int(self._get("fasting_way_denominator"))

    @property
    def mind_over_body_numerator(self) -> int:
        """Mind over Body multiplies the loss by this; at most its denominator. 0 to 100."""
        return int(self._get("mind_over_body_numerator"))

    @property
    def mind_over_body_denominator(self) -> int:
        """Mind over Body divides the loss by this. 1 to 1,000."""
        return int(self._get("mind_over_body_denominator"))

    @property
    def loss_step(self) -> Decimal:
        """The loss is rounded down to a multiple of this. 0.001 to 1,000."""
        return Decimal(self._get("loss_step"))

    @property
    def fatty_hump_loss(self) -> Decimal:
        """What an action costs with Fatty Hump. 0 to 10,000."""
        return Decimal(self._get("fatty_hump_loss"))

    @property
    def vomit_min(self) -> int:
        """The least that vomiting leaves water below max_water, in whole units. 0 to 1,000,000."""
        return int(self._get("vomit_min"))

    @property
    def vomit_max(self) -> int:
        """The most that vomiting leaves water below max_water, in whole units; from vomit_min to max_water. 0 to
        1,000,000.
        """
        return int(self._get("vomit_max"))

    @property
    def amphibious_overdrinks(self) -> bool:
        """Whether Amphibious can drink past max_water and vomit; if not, it stops there."""
        return bool(self._get("amphibious_overdrinks"))

    @property
    def amphibious_combat_divisor(self) -> int:
        """Water gained or lost in combat is divided by this for Amphibious. 1 to 1,000."""
        return int(self._get("amphibious_combat_divisor"))

    @property
    def thistle_min(self) -> int:
        """The least that a thirst thistle drains, in whole units. 0 to 1,000,000."""
        return int(self._get("thistle_min"))

    @property
    def thistle_max(self) -> int:
        """The most that a thirst thistle drains, in whole units; at least thistle_min. 0 to 1,000,000."""
        return int(self._get("thistle_max"))

    @property
    def thistle_divided(self) -> bool:
        """Whether amphibious_combat_divisor applies to a thistle."""
        return bool(self._get("thistle_divided"))

    @property
    def watery_hit(self) -> Decimal:
        """The water that a watery pseudopod forces in. 0 to 1,000,000."""
        return Decimal(self._get("watery_hit"))

    @property
    def save_rolls(self) -> int:
        """The tries that a creature gets at the dehydration save. 1 to 10."""
        return int(self._get("save_rolls"))

    @property
    def save_target(self) -> int:
        """The least roll that passes the dehydration save. 1 to 1,000."""
        return int(self._get("save_target"))

    @property
    def save_damage(self) -> Decimal:
        """The HP lost to a failed dehydration save. 0 to 1,000,000."""
        return Decimal(self._get("save_damage"))

    @property
    def heal_base(self) -> Decimal:
        """Natural healing a turn, before modifiers. 0 to 1,000."""
        return Decimal(self._get("heal_base"))

    @property
    def heal_per_modifier(self) -> Decimal:
        """Natural healing for each point of Toughness and Willpower modifier. 0 to 100."""
        return Decimal(self._get("heal_per_modifier"))

    @property
    def heal_pause(self) -> int:
        """The turns without natural healing after damage. 0 to 1,000,000."""
        return int(self._get("heal_pause"))

    @property
    def bonus_base(self) -> Decimal:
        """Regeneration's flat healing bonus, before levels. 0 to 1,000."""
        return Decimal(self._get("bonus_base"))

    @property
    def bonus_per_level(self) -> Decimal:
        """Regeneration's flat healing bonus for each level. 0 to 100."""
        return Decimal(self._get("bonus_per_level"))

    @property
    def bonus_percent_base(self) -> int:
        """Regeneration's percent healing bonus, before levels. 0 to 1,000."""
        return int(self._get("bonus_percent_base"))

    @property
    def bonus_percent_per_level(self) -> int:
        """Regeneration's percent healing bonus for each level. 0 to 100."""
        return int(self._get("bonus_percent_per_level"))

    @property
    def regrow_by_chance(self) -> bool:
        """Whether parts regrow by a chance each turn; if not, by the timer."""
        return bool(self._get("regrow_by_chance"))

    @property
    def regrow_percent_per_level(self) -> int:
        """That chance, in percent, for each level. 0 to 100."""
        return int(self._get("regrow_percent_per_level"))

    @property
    def timer_first(self) -> int:
        """A new creature's timer target, in turns. 1 to 100,000,000."""
        return int(self._get("timer_first"))

    @property
    def timer_base(self) -> int:
        """Later timer targets, before levels and the die. 0 to 100,000,000."""
        return int(self._get("timer_base"))

    @property
    def timer_per_level(self) -> int:
        """What each level takes off the timer target. 0 to 1,000,000."""
        return int(self._get("timer_per_level"))

    @property
    def timer_die_step(self) -> int:
        """The timer die's sides at the level cap, and the extra sides for each level below it. 1 to 1,000,000."""
        return int(self._get("timer_die_step"))

    @property
    def timer_level_cap(self) -> int:
        """The level at which the timer die stops shrinking. 0 to 100."""
        return int(self._get("timer_level_cap"))

    @property
    def cure_percent_base(self) -> int:
        """The percent chance a turn to cure a debuff, before levels. 0 to 100."""
        return int(self._get("cure_percent_base"))

    @property
    def cure_percent_per_step(self) -> int:
        """What that chance gains for each cure_level_step levels. 0 to 100."""
        return int(self._get("cure_percent_per_step"))

    @property
    def cure_level_step(self) -> int:
        """The levels between gains in the cure chance. 1 to 100."""
        return int(self._get("cure_level_step"))

    @property
    def cure_major_level(self) -> int:
        """The least level that cures major debuffs. 1 to 101."""
        return int(self._get("cure_major_level"))

    @property
    def mutation_cost(self) -> int:
        """What Regeneration costs in mutation points; for hosts to show, as no rule uses it. 0 to 100."""
        return int(self._get("mutation_cost"))


class CreatureMembers(CreatureBase):
    __slots__ = ()

    @property
    def quickness(self) -> int:
        """Its speed; the quick lose more water an action. 0 to 10,000."""
        return int(self._get("quickness"))

    @quickness.setter
    def quickness(self, value: int) -> None:
        self._set("quickness", value)

    @property
    def toughness(self) -> int:
        """The attribute behind its dehydration saves and half of its healing. 1 to 1,000."""
        return int(self._get("toughness"))

    @toughness.setter
    def toughness(self, value: int) -> None:
        self._set("toughness", value)

    @property
    def willpower(self) -> int:
        """The attribute behind the other half of its healing. 1 to 1,000."""
        return int(self._get("willpower"))

    @willpower.setter
    def willpower(self, value: int) -> None:
        self._set("willpower", value)

    @property
    def regeneration(self) -> int:
        """Its level of Regeneration; 0 without the mutation. 0 to 100."""
        return int(self._get("regeneration"))

    @regeneration.setter
    def regeneration(self, value: int) -> None:
        self._set("regeneration", value)

    @property
    def max_hp(self) -> int:
        """Its most HP, whole; changing it moves a living creature's HP by as much. 1 to 1,000,000."""
        return int(self._get("max_hp"))

    @max_hp.setter
    def max_hp(self, value: int) -> None:
        self._set("max_hp", value)

    @property
    def hp(self) -> Decimal:
        """Its HP, up to its maximum, and 0 when dead; setting it revives the dead. 1 to 1,000,000."""
        return Decimal(self._get("hp"))

    @hp.setter
    def hp(self, value: Amount) -> None:
        self._set("hp", value)

    @property
    def water(self) -> Decimal:
        """Its water, up to the rules' maximum. 0 to 1,000,000."""
        return Decimal(self._get("water"))

    @water.setter
    def water(self, value: Amount) -> None:
        self._set("water", value)

    @property
    def drams(self) -> int:
        """The drams that it carries. 0 to 1,000,000."""
        return int(self._get("drams"))

    @drams.setter
    def drams(self, value: int) -> None:
        self._set("drams", value)

    @property
    def autodrink(self) -> int:
        """The water, in whole units, at or below which it drinks a dram; 0 for never. 0 to 1,000,000."""
        return int(self._get("autodrink"))

    @autodrink.setter
    def autodrink(self, value: int) -> None:
        self._set("autodrink", value)

    @property
    def debuff(self) -> Debuff:
        """The mildest curable debuff that the host knows of."""
        return Debuff(self._get("debuff"))

    @debuff.setter
    def debuff(self, value: Debuff | str) -> None:
        self._set("debuff", value)

    @property
    def timer_count(self) -> int:
        """The turns that the limb timer has counted. 0 to 1,000,000,000."""
        return int(self._get("timer_count"))

    @timer_count.setter
    def timer_count(self, value: int) -> None:
        self._set("timer_count", value)

    @property
    def timer_target(self) -> int:
        """The count at which the limb timer fires; at first, the rules' timer_first. 1 to 1,000,000,000."""
        return int(self._get("timer_target"))

    @timer_target.setter
    def timer_target(self, value: int) -> None:
        self._set("timer_target", value)

    @property
    def thirst_percent(self) -> int:
        """The share of its usual water loss that it suffers, in percent. 0 to 1,000."""
        return int(self._get("thirst_percent"))

    @thirst_percent.setter
    def thirst_percent(self, value: int) -> None:
        self._set("thirst_percent", value)

    @property
    def heal_percent(self) -> int:
        """The share of its usual healing that it gets, in percent. 0 to 1,000."""
        return int(self._get("heal_percent"))

    @heal_percent.setter
    def heal_percent(self, value: int) -> None:
        self._set("heal_percent", value)

    @property
    def energy(self) -> int:
        """What its turns have left over toward the next action, which costs 1,000. 0 to 999."""
        return int(self._get("energy"))

    @energy.setter
    def energy(self, value: int) -> None:
        self._set("energy", value)

    @property
    def amphibious(self) -> bool:
        """Dries out faster, and gains or loses less water in combat."""
        return bool(self._get("amphibious"))

    @amphibious.setter
    def amphibious(self, value: bool) -> None:
        self._set("amphibious", value)

    @property
    def fasting_way(self) -> bool:
        """Knows Fasting Way, and so loses less water."""
        return bool(self._get("fasting_way"))

    @fasting_way.setter
    def fasting_way(self, value: bool) -> None:
        self._set("fasting_way", value)

    @property
    def mind_over_body(self) -> bool:
        """Knows Mind over Body, and so loses far less water."""
        return bool(self._get("mind_over_body"))

    @mind_over_body.setter
    def mind_over_body(self, value: bool) -> None:
        self._set("mind_over_body", value)

    @property
    def fatty_hump(self) -> bool:
        """Loses a small, flat amount of water, whatever its Quickness and skills."""
        return bool(self._get("fatty_hump"))

    @fatty_hump.setter
    def fatty_hump(self, value: bool) -> None:
        self._set("fatty_hump", value)

    @property
    def asleep(self) -> bool:
        """Loses no water, takes no dehydration saves, and cannot drink."""
        return bool(self._get("asleep"))

    @asleep.setter
    def asleep(self, value: bool) -> None:
        self._set("asleep", value)

    @property
    def frozen(self) -> bool:
        """Cannot drink."""
        return bool(self._get("frozen"))

    @frozen.setter
    def frozen(self, value: bool) -> None:
        self._set("frozen", value)

    @property
    def npc(self) -> bool:
        """Is not the player: loses no water and takes no dehydration saves."""
        return bool(self._get("npc"))

    @npc.setter
    def npc(self, value: bool) -> None:
        self._set("npc", value)

    def act(self, *, dice: Dice | None = None) -> Report:
        """Takes one action: loses water, autodrinks, saves against dehydration, heals and regenerates.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("act", [], dice)

    def drink(self, amount: Amount, *, force: bool = False, dice: Dice | None = None) -> Report:
        """Drinks the host's liquid, not the carried drams.

        amount: Up to a million units either way; negative for brine.
        force: Whether to drink, and vomit, where the drink would overfill.
        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("drink", [amount, force], dice)

    def hit(self, amount: Amount, *, dice: Dice | None = None) -> Report:
        """Gains or loses water in combat.

        amount: Up to a million units either way.
        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("hit", [amount], dice)

    def hit_thistle(self, *, dice: Dice | None = None) -> Report:
        """Is drained by a thirst thistle.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("hit_thistle", [], dice)

    def hit_watery(self, *, dice: Dice | None = None) -> Report:
        """Is filled by a watery pseudopod.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("hit_watery", [], dice)

    def hit_salty(self) -> Report:
        """Loses all its water to a salty pseudopod."""
        return self._command("hit_salty", [], None)

    def damage(self, amount: Amount) -> Report:
        """Loses HP and starts the healing pause; below 1 HP it dies.

        amount: From 0.01 to a million HP.
        """
        return self._command("damage", [amount], None)

    def heal(self, amount: Amount) -> Report:
        """Gains HP, up to its maximum.

        amount: From 0.01 to a million HP.
        """
        return self._command("heal", [amount], None)

    def sever(self, part: int | str) -> Report:
        """Loses a part and all that hangs from it.

        part: An attached part.
        """
        return self._command("sever", [part], None)

    def restore_part(self) -> Report:
        """Regrows the next part in the queue."""
        return self._command("restore_part", [], None)

    def restore_limb(self) -> Report:
        """Regrows the next part in the queue and all that hangs from it."""
        return self._command("restore_limb", [], None)

    def attach(self, part: int | str) -> Report:
        """Regrows this part alone.

        part: A missing part whose parent is attached.
        """
        return self._command("attach", [part], None)

    def sync(self, hp: int, water: int) -> Report:
        """Takes on what changed in a game that keeps whole numbers, and keeps its own fractions. It is only for
        whole HP. If the game's HP has fractions, pass its changes on as damage and healing instead.

        hp: The game's HP, from 0 to the creature's maximum.
        water: The game's water, from 0 to the rules' maximum.
        """
        return self._command("sync", [hp, water], None)

    def spend(self, *, dice: Dice | None = None) -> Report:
        """For a game with its own scheduler, one action: loses water, autodrinks and saves against dehydration.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("spend", [], dice)

    def end_turn(self, *, dice: Dice | None = None) -> Report:
        """For a game with its own scheduler, the end of one turn: heals and regenerates.

        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("end_turn", [], dice)

    def quaff(self, *, force: bool = False, dice: Dice | None = None) -> Report:
        """Drinks one carried dram by hand.

        force: Whether to drink, and vomit, where the dram would overfill.
        dice: A function that takes a number of sides and returns a roll. By default the creature rolls.
        """
        return self._command("quaff", [force], dice)

    def follow(self, hp: int, max_hp: int, water: int) -> Report:
        """Mirrors a game that owns these whole numbers, and keeps its own fractions; it is never refused. It is
        only for whole HP. If the game's HP has fractions, pass its changes on as damage and healing instead.

        hp: The game's HP; 0 or less is dead, and more revives the dead.
        max_hp: The game's most HP.
        water: The game's water.
        """
        return self._command("follow", [hp, max_hp, water], None)

    def revive(self, hp: Amount) -> Report:
        """Brings the dead back to life, with a vital part if none is left.

        hp: From 1 HP to its maximum.
        """
        return self._command("revive", [hp], None)

    def remove(self, part: int | str) -> Report:
        """Takes a part and all that hangs from it away for good; it never kills.

        part: An attached or missing part.
        """
        return self._command("remove", [part], None)
