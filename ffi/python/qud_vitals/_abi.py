# Generated from the C header by `cargo regenerate`. Do not edit.
"""The C ABI, in ctypes."""

import ctypes as c
from typing import Any

ABI_VERSION = 4
NEVER = 2**63 - 1
EVENT_ALL = 2**32 - 1
MAX_PARTS = 64
MAX_ROLLS = 16
MAX_SAVE_SIZE = 256
MAX_TURNS = 40000000
TURNS_PER_HOUR = 50
TURNS_PER_DAY = 1200
PART_NONE = -1
IN_TURNS = 1
AT_ANY_TIME = 2


class QvRules(c.Structure):
    _fields_ = [
        ("tag", c.c_uint32),
        ("max_water_milli", c.c_int32),
        ("dram_milli", c.c_int32),
        ("parched_milli", c.c_int32),
        ("thirsty_milli", c.c_int32),
        ("quenched_milli", c.c_int32),
        ("loss_divisor", c.c_int32),
        ("amphibious_loss_divisor", c.c_int32),
        ("fasting_way_numerator", c.c_int32),
        ("fasting_way_denominator", c.c_int32),
        ("mind_over_body_numerator", c.c_int32),
        ("mind_over_body_denominator", c.c_int32),
        ("loss_step_milli", c.c_int32),
        ("fatty_hump_loss_milli", c.c_int32),
        ("vomit_min", c.c_int32),
        ("vomit_max", c.c_int32),
        ("amphibious_overdrinks", c.c_int32),
        ("amphibious_combat_divisor", c.c_int32),
        ("thistle_min", c.c_int32),
        ("thistle_max", c.c_int32),
        ("thistle_divided", c.c_int32),
        ("watery_hit_milli", c.c_int32),
        ("save_rolls", c.c_int32),
        ("save_target", c.c_int32),
        ("save_damage_centi", c.c_int32),
        ("heal_base_centi", c.c_int32),
        ("heal_per_modifier_centi", c.c_int32),
        ("heal_pause", c.c_int32),
        ("bonus_base_centi", c.c_int32),
        ("bonus_per_level_centi", c.c_int32),
        ("bonus_percent_base", c.c_int32),
        ("bonus_percent_per_level", c.c_int32),
        ("regrow_by_chance", c.c_int32),
        ("regrow_percent_per_level", c.c_int32),
        ("timer_first", c.c_int32),
        ("timer_base", c.c_int32),
        ("timer_per_level", c.c_int32),
        ("timer_die_step", c.c_int32),
        ("timer_level_cap", c.c_int32),
        ("cure_percent_base", c.c_int32),
        ("cure_percent_per_step", c.c_int32),
        ("cure_level_step", c.c_int32),
        ("cure_major_level", c.c_int32),
        ("mutation_cost", c.c_int32),
        ("reserved", c.c_uint32 * 20),
    ]


class QvMutation(c.Structure):
    _fields_ = [
        ("heal_bonus_centi", c.c_int32),
        ("heal_bonus_percent", c.c_int32),
        ("cure_percent", c.c_int32),
        ("cures_major", c.c_int32),
        ("regrow_percent", c.c_int32),
        ("timer_min", c.c_int32),
        ("timer_max", c.c_int32),
        ("reserved", c.c_uint32 * 5),
    ]


class QvCreature(c.Structure):
    _fields_ = [("opaque", c.c_uint32 * 64)]


class QvView(c.Structure):
    _fields_ = [
        ("water_milli", c.c_int32),
        ("water_whole", c.c_int32),
        ("level", c.c_int32),
        ("hp_centi", c.c_int32),
        ("hp_whole", c.c_int32),
        ("max_hp", c.c_int32),
        ("death", c.c_int32),
        ("flags", c.c_uint32),
        ("quickness", c.c_int32),
        ("toughness", c.c_int32),
        ("willpower", c.c_int32),
        ("regeneration", c.c_int32),
        ("drams", c.c_int32),
        ("autodrink", c.c_int32),
        ("debuff", c.c_int32),
        ("timer_count", c.c_int32),
        ("timer_target", c.c_int32),
        ("heal_pause", c.c_int32),
        ("part_count", c.c_int32),
        ("missing_count", c.c_int32),
        ("parts_in_use", c.c_uint32 * 2),
        ("reserved", c.c_uint32 * 10),
    ]


class QvPart(c.Structure):
    _fields_ = [("parent", c.c_int32), ("vital", c.c_int32), ("missing", c.c_int32), ("reserved", c.c_uint32 * 5)]


class QvReport(c.Structure):
    _fields_ = [
        ("actions", c.c_uint32),
        ("events", c.c_uint32),
        ("parts", c.c_uint32 * 2),
        ("drams_drunk", c.c_uint32),
        ("saves_failed", c.c_uint32),
        ("death", c.c_int32),
        ("level", c.c_int32),
        ("turns", c.c_uint32),
        ("reserved", c.c_uint32 * 3),
    ]


class QvDice(c.Structure):
    _fields_ = [
        ("count", c.c_uint32),
        ("sides", c.c_uint32),
        ("rolls", c.c_uint32 * 16),
        ("reserved", c.c_uint32 * 2),
    ]


QvRules_p = c.POINTER(QvRules)
QvMutation_p = c.POINTER(QvMutation)
QvCreature_p = c.POINTER(QvCreature)
QvView_p = c.POINTER(QvView)
QvPart_p = c.POINTER(QvPart)
QvReport_p = c.POINTER(QvReport)
QvDice_p = c.POINTER(QvDice)

# Each function's return type, followed by the types of its parameters.
PROTOTYPES: dict[str, list[Any]] = {
    "qv_abi_version": [c.c_uint32],
    "qv_save_version": [c.c_uint32],
    "qv_rules_version": [c.c_uint32],
    "qv_status_name": [c.c_char_p, c.c_int32],
    "qv_status_message": [c.c_char_p, c.c_int32],
    "qv_rules_classic": [QvRules_p],
    "qv_rules_overhaul": [QvRules_p],
    "qv_rules_set": [c.c_int32, QvRules_p, c.c_char_p, c.c_char_p],
    "qv_rules_parse": [c.c_int32, QvRules_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_uint32)],
    "qv_rules_check": [c.c_int32, QvRules_p, c.POINTER(c.c_char_p)],
    "qv_rules_water_loss": [c.c_int32, QvRules_p, c.c_int32, c.c_uint32, c.POINTER(c.c_int32)],
    "qv_rules_level": [c.c_int32, QvRules_p, c.c_int32, c.POINTER(c.c_int32)],
    "qv_rules_heal_rate": [c.c_int32, QvRules_p, c.c_int32, c.c_int32, c.c_int32, c.POINTER(c.c_int32)],
    "qv_rules_mutation": [c.c_int32, QvRules_p, c.c_int32, QvMutation_p],
    "qv_modifier": [c.c_int32, c.c_int32],
    "qv_level_name": [c.c_char_p, c.c_int32, c.c_uint32],
    "qv_creature_init": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint64, c.c_int32],
    "qv_creature_check": [c.c_int32, QvCreature_p],
    "qv_creature_view": [c.c_int32, QvCreature_p, QvRules_p, QvView_p],
    "qv_creature_get": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, c.POINTER(c.c_int32)],
    "qv_creature_set": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, c.c_int32],
    "qv_creature_set_flags": [c.c_int32, QvCreature_p, c.c_uint32, c.c_int32],
    "qv_creature_reseed": [c.c_int32, QvCreature_p, c.c_uint64],
    "qv_creature_add_part": [c.c_int32, QvCreature_p, c.c_int32, c.c_int32, c.POINTER(c.c_int32)],
    "qv_creature_part": [c.c_int32, QvCreature_p, c.c_int32, QvPart_p],
    "qv_creature_missing": [c.c_int32, QvCreature_p, c.c_int32, c.POINTER(c.c_int32)],
    "qv_creature_turn": [c.c_int32, QvCreature_p, QvRules_p, QvReport_p],
    "qv_creature_pass": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.c_uint32, QvReport_p],
    "qv_creature_pass_many": [
        c.c_int32,
        QvCreature_p,
        c.c_size_t,
        QvRules_p,
        c.c_uint32,
        c.c_uint32,
        QvReport_p,
        c.POINTER(c.c_int32),
    ],
    "qv_creature_rest": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.c_uint32, QvReport_p],
    "qv_creature_drink": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, c.c_int32, QvDice_p, QvReport_p],
    "qv_creature_hit": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvDice_p, QvReport_p],
    "qv_creature_hit_thistle": [c.c_int32, QvCreature_p, QvRules_p, QvDice_p, QvReport_p],
    "qv_creature_hit_watery": [c.c_int32, QvCreature_p, QvRules_p, QvDice_p, QvReport_p],
    "qv_creature_hit_salty": [c.c_int32, QvCreature_p, QvRules_p, QvReport_p],
    "qv_creature_damage": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvReport_p],
    "qv_creature_heal": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvReport_p],
    "qv_creature_sever": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvReport_p],
    "qv_creature_restore_part": [c.c_int32, QvCreature_p, QvRules_p, QvReport_p],
    "qv_creature_restore_limb": [c.c_int32, QvCreature_p, QvRules_p, QvReport_p],
    "qv_creature_attach": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvReport_p],
    "qv_creature_spend": [c.c_int32, QvCreature_p, QvRules_p, QvDice_p, QvReport_p],
    "qv_creature_end_turn": [c.c_int32, QvCreature_p, QvRules_p, QvDice_p, QvReport_p],
    "qv_creature_quaff": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvDice_p, QvReport_p],
    "qv_creature_follow": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, c.c_int32, c.c_int32, QvReport_p],
    "qv_creature_revive": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvReport_p],
    "qv_creature_remove": [c.c_int32, QvCreature_p, QvRules_p, c.c_int32, QvReport_p],
    "qv_creature_save": [c.c_int32, QvCreature_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)],
    "qv_creature_load": [c.c_int32, QvCreature_p, c.c_char_p, c.c_size_t],
    "qv_creature_fingerprint": [c.c_int32, QvCreature_p, c.POINTER(c.c_uint64)],
    "qv_rules_save": [c.c_int32, QvRules_p, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)],
    "qv_rules_load": [c.c_int32, QvRules_p, c.c_char_p, c.c_size_t],
    "qv_rules_fingerprint": [c.c_int32, QvRules_p, c.POINTER(c.c_uint64)],
    "qv_outlook_level": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.c_int32, c.POINTER(c.c_int64)],
    "qv_outlook_dry": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.POINTER(c.c_int64)],
    "qv_outlook_healed": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.POINTER(c.c_int64)],
    "qv_outlook_drams_drunk": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.c_uint32, c.POINTER(c.c_int64)],
    "qv_outlook_drams_needed": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.c_uint32, c.POINTER(c.c_int64)],
    "qv_outlook_survival": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.c_uint32, c.POINTER(c.c_double)],
    "qv_outlook_lifetime": [c.c_int32, QvCreature_p, QvRules_p, c.c_uint32, c.c_double, c.POINTER(c.c_int64)],
    "qv_outlook_regrowth": [
        c.c_int32,
        QvCreature_p,
        QvRules_p,
        c.c_uint32,
        c.c_int32,
        c.POINTER(c.c_int64),
        c.POINTER(c.c_double),
        c.POINTER(c.c_int64),
    ],
    "qv_outlook_back_by": [
        c.c_int32,
        QvCreature_p,
        QvRules_p,
        c.c_uint32,
        c.c_int32,
        c.c_uint32,
        c.POINTER(c.c_double),
    ],
    "qv_outlook_back_at": [
        c.c_int32,
        QvCreature_p,
        QvRules_p,
        c.c_uint32,
        c.c_int32,
        c.c_double,
        c.POINTER(c.c_int64),
    ],
    "qv_forecast_rest": [
        c.c_int32,
        QvCreature_p,
        QvRules_p,
        c.POINTER(c.c_int64),
        c.POINTER(c.c_int64),
        c.POINTER(c.c_int32),
    ],
}
