# Generated from core's tables by `cargo regenerate`. Do not edit.
"""The range of each number, and the types of the keyword arguments that set them."""

from __future__ import annotations

from typing import TypedDict

from ._enums import Debuff, Part
from ._numbers import Amount, Number, Switch

VERSION = "0.2.0"

# Fields and rules are in the order of their numbers.
FIELDS = {
    "quickness": Number("quickness", 0, 10000),
    "toughness": Number("toughness", 1, 1000),
    "willpower": Number("willpower", 1, 1000),
    "regeneration": Number("regeneration", 0, 100),
    "max_hp": Number("max_hp", 1, 1000000),
    "hp": Number("hp", 100, 100000000, 100),
    "water": Number("water", 0, 1000000000, 1000),
    "drams": Number("drams", 0, 1000000),
    "autodrink": Number("autodrink", 0, 1000000),
    "debuff": Number("debuff", 0, 2, names=Debuff),
    "timer_count": Number("timer_count", 0, 1000000000),
    "timer_target": Number("timer_target", 1, 1000000000),
    "thirst_percent": Number("thirst_percent", 0, 1000),
    "heal_percent": Number("heal_percent", 0, 1000),
    "energy": Number("energy", 0, 999),
}
RULES = {
    "max_water": Number("max_water", 1000, 1000000000, 1000),
    "dram": Number("dram", 1, 1000000000, 1000),
    "parched": Number("parched", 1, 1000000000, 1000),
    "thirsty": Number("thirsty", 1, 1000000000, 1000),
    "quenched": Number("quenched", 1, 1000000000, 1000),
    "loss_divisor": Number("loss_divisor", 1, 1000),
    "amphibious_loss_divisor": Number("amphibious_loss_divisor", 1, 1000),
    "fasting_way_numerator": Number("fasting_way_numerator", 0, 100),
    "fasting_way_denominator": Number("fasting_way_denominator", 1, 1000),
    "mind_over_body_numerator": Number("mind_over_body_numerator", 0, 100),
    "mind_over_body_denominator": Number("mind_over_body_denominator", 1, 1000),
    "loss_step": Number("loss_step", 1, 1000000, 1000),
    "fatty_hump_loss": Number("fatty_hump_loss", 0, 10000000, 1000),
    "vomit_min": Number("vomit_min", 0, 1000000),
    "vomit_max": Number("vomit_max", 0, 1000000),
    "amphibious_overdrinks": Switch("amphibious_overdrinks"),
    "amphibious_combat_divisor": Number("amphibious_combat_divisor", 1, 1000),
    "thistle_min": Number("thistle_min", 0, 1000000),
    "thistle_max": Number("thistle_max", 0, 1000000),
    "thistle_divided": Switch("thistle_divided"),
    "watery_hit": Number("watery_hit", 0, 1000000000, 1000),
    "save_rolls": Number("save_rolls", 1, 10),
    "save_target": Number("save_target", 1, 1000),
    "save_damage": Number("save_damage", 0, 100000000, 100),
    "heal_base": Number("heal_base", 0, 100000, 100),
    "heal_per_modifier": Number("heal_per_modifier", 0, 10000, 100),
    "heal_pause": Number("heal_pause", 0, 1000000),
    "bonus_base": Number("bonus_base", 0, 100000, 100),
    "bonus_per_level": Number("bonus_per_level", 0, 10000, 100),
    "bonus_percent_base": Number("bonus_percent_base", 0, 1000),
    "bonus_percent_per_level": Number("bonus_percent_per_level", 0, 100),
    "regrow_by_chance": Switch("regrow_by_chance"),
    "regrow_percent_per_level": Number("regrow_percent_per_level", 0, 100),
    "timer_first": Number("timer_first", 1, 100000000),
    "timer_base": Number("timer_base", 0, 100000000),
    "timer_per_level": Number("timer_per_level", 0, 1000000),
    "timer_die_step": Number("timer_die_step", 1, 1000000),
    "timer_level_cap": Number("timer_level_cap", 0, 100),
    "cure_percent_base": Number("cure_percent_base", 0, 100),
    "cure_percent_per_step": Number("cure_percent_per_step", 0, 100),
    "cure_level_step": Number("cure_level_step", 1, 100),
    "cure_major_level": Number("cure_major_level", 1, 101),
    "mutation_cost": Number("mutation_cost", 0, 100),
}
FLAGS = {
    "amphibious": 1,
    "fasting_way": 2,
    "mind_over_body": 4,
    "fatty_hump": 8,
    "asleep": 16,
    "frozen": 32,
    "npc": 64,
}
COMMANDS: dict[str, list[Number]] = {
    "drink": [Number("amount", -1000000000, 1000000000, 1000), Switch("force")],
    "hit": [Number("amount", -1000000000, 1000000000, 1000)],
    "hit_thistle": [],
    "hit_watery": [],
    "hit_salty": [],
    "damage": [Number("amount", 0, 100000000, 100)],
    "heal": [Number("amount", 0, 100000000, 100)],
    "sever": [Number("part", 0, 63, names=Part)],
    "restore_part": [],
    "restore_limb": [],
    "attach": [Number("part", 0, 63, names=Part)],
    "spend": [],
    "end_turn": [],
    "quaff": [Switch("force")],
    "follow": [
        Number("hp", -2147483648, 2147483647),
        Number("max_hp", -2147483648, 2147483647),
        Number("water", -2147483648, 2147483647),
    ],
    "revive": [Number("hp", 100, 100000000, 100)],
    "remove": [Number("part", 0, 63, names=Part)],
}
ROLLING = {"drink", "hit", "hit_thistle", "hit_watery", "spend", "end_turn", "quaff"}


class FlagKeywords(TypedDict, total=False):
    amphibious: bool
    fasting_way: bool
    mind_over_body: bool
    fatty_hump: bool
    asleep: bool
    frozen: bool
    npc: bool


class CreatureKeywords(FlagKeywords, total=False):
    quickness: int
    toughness: int
    willpower: int
    regeneration: int
    max_hp: int
    hp: Amount
    water: Amount
    drams: int
    autodrink: int
    debuff: Debuff | str
    timer_count: int
    timer_target: int
    thirst_percent: int
    heal_percent: int
    energy: int


class RuleKeywords(TypedDict, total=False):
    max_water: Amount
    dram: Amount
    parched: Amount
    thirsty: Amount
    quenched: Amount
    loss_divisor: int
    amphibious_loss_divisor: int
    fasting_way_numerator: int
    fasting_way_denominator: int
    mind_over_body_numerator: int
    mind_over_body_denominator: int
    loss_step: Amount
    fatty_hump_loss: Amount
    vomit_min: int
    vomit_max: int
    amphibious_overdrinks: bool
    amphibious_combat_divisor: int
    thistle_min: int
    thistle_max: int
    thistle_divided: bool
    watery_hit: Amount
    save_rolls: int
    save_target: int
    save_damage: Amount
    heal_base: Amount
    heal_per_modifier: Amount
    heal_pause: int
    bonus_base: Amount
    bonus_per_level: Amount
    bonus_percent_base: int
    bonus_percent_per_level: int
    regrow_by_chance: bool
    regrow_percent_per_level: int
    timer_first: int
    timer_base: int
    timer_per_level: int
    timer_die_step: int
    timer_level_cap: int
    cure_percent_base: int
    cure_percent_per_step: int
    cure_level_step: int
    cure_major_level: int
    mutation_cost: int
