// Generated from core's tables by `cargo regenerate`. Do not edit.

#include "words.h"

static const Word fields[] = {
    {"quickness", QV_FIELD_QUICKNESS},
    {"toughness", QV_FIELD_TOUGHNESS},
    {"willpower", QV_FIELD_WILLPOWER},
    {"regeneration", QV_FIELD_REGENERATION},
    {"max_hp", QV_FIELD_MAX_HP},
    {"hp", QV_FIELD_HP_CENTI},
    {"water", QV_FIELD_WATER_MILLI},
    {"drams", QV_FIELD_DRAMS},
    {"autodrink", QV_FIELD_AUTODRINK},
    {"debuff", QV_FIELD_DEBUFF},
    {"timer_count", QV_FIELD_TIMER_COUNT},
    {"timer_target", QV_FIELD_TIMER_TARGET},
    {"thirst_percent", QV_FIELD_THIRST_PERCENT},
    {"heal_percent", QV_FIELD_HEAL_PERCENT},
    {"energy", QV_FIELD_ENERGY},
    {NULL, 0},
};

static const Word flags[] = {
    {"amphibious", QV_FLAG_AMPHIBIOUS},
    {"fasting_way", QV_FLAG_FASTING_WAY},
    {"mind_over_body", QV_FLAG_MIND_OVER_BODY},
    {"fatty_hump", QV_FLAG_FATTY_HUMP},
    {"asleep", QV_FLAG_ASLEEP},
    {"frozen", QV_FLAG_FROZEN},
    {"npc", QV_FLAG_NPC},
    {NULL, 0},
};

static const Word events[] = {
    {"revived", QV_EVENT_REVIVED},
    {"autodrank", QV_EVENT_AUTODRANK},
    {"out_of_drams", QV_EVENT_OUT_OF_DRAMS},
    {"vomited", QV_EVENT_VOMITED},
    {"thirst_damage", QV_EVENT_THIRST_DAMAGE},
    {"fully_healed", QV_EVENT_FULLY_HEALED},
    {"cured", QV_EVENT_CURED},
    {"severed", QV_EVENT_SEVERED},
    {"regrown", QV_EVENT_REGROWN},
    {"died", QV_EVENT_DIED},
    {"level", QV_EVENT_LEVEL},
    {NULL, 0},
};

static const Word rule_offsets[] = {
    {"max_water", offsetof(QvRules, max_water_milli)},
    {"dram", offsetof(QvRules, dram_milli)},
    {"parched", offsetof(QvRules, parched_milli)},
    {"thirsty", offsetof(QvRules, thirsty_milli)},
    {"quenched", offsetof(QvRules, quenched_milli)},
    {"loss_divisor", offsetof(QvRules, loss_divisor)},
    {"amphibious_loss_divisor", offsetof(QvRules, amphibious_loss_divisor)},
    {"fasting_way_numerator", offsetof(QvRules, fasting_way_numerator)},
    {"fasting_way_denominator", offsetof(QvRules, fasting_way_denominator)},
    {"mind_over_body_numerator", offsetof(QvRules, mind_over_body_numerator)},
    {"mind_over_body_denominator", offsetof(QvRules, mind_over_body_denominator)},
    {"loss_step", offsetof(QvRules, loss_step_milli)},
    {"fatty_hump_loss", offsetof(QvRules, fatty_hump_loss_milli)},
    {"vomit_min", offsetof(QvRules, vomit_min)},
    {"vomit_max", offsetof(QvRules, vomit_max)},
    {"amphibious_overdrinks", offsetof(QvRules, amphibious_overdrinks)},
    {"amphibious_combat_divisor", offsetof(QvRules, amphibious_combat_divisor)},
    {"thistle_min", offsetof(QvRules, thistle_min)},
    {"thistle_max", offsetof(QvRules, thistle_max)},
    {"thistle_divided", offsetof(QvRules, thistle_divided)},
    {"watery_hit", offsetof(QvRules, watery_hit_milli)},
    {"save_rolls", offsetof(QvRules, save_rolls)},
    {"save_target", offsetof(QvRules, save_target)},
    {"save_damage", offsetof(QvRules, save_damage_centi)},
    {"heal_base", offsetof(QvRules, heal_base_centi)},
    {"heal_per_modifier", offsetof(QvRules, heal_per_modifier_centi)},
    {"heal_pause", offsetof(QvRules, heal_pause)},
    {"bonus_base", offsetof(QvRules, bonus_base_centi)},
    {"bonus_per_level", offsetof(QvRules, bonus_per_level_centi)},
    {"bonus_percent_base", offsetof(QvRules, bonus_percent_base)},
    {"bonus_percent_per_level", offsetof(QvRules, bonus_percent_per_level)},
    {"regrow_by_chance", offsetof(QvRules, regrow_by_chance)},
    {"regrow_percent_per_level", offsetof(QvRules, regrow_percent_per_level)},
    {"timer_first", offsetof(QvRules, timer_first)},
    {"timer_base", offsetof(QvRules, timer_base)},
    {"timer_per_level", offsetof(QvRules, timer_per_level)},
    {"timer_die_step", offsetof(QvRules, timer_die_step)},
    {"timer_level_cap", offsetof(QvRules, timer_level_cap)},
    {"cure_percent_base", offsetof(QvRules, cure_percent_base)},
    {"cure_percent_per_step", offsetof(QvRules, cure_percent_per_step)},
    {"cure_level_step", offsetof(QvRules, cure_level_step)},
    {"cure_major_level", offsetof(QvRules, cure_major_level)},
    {"mutation_cost", offsetof(QvRules, mutation_cost)},
    {NULL, 0},
};

enum { MOST_VALUES = 3, NOT_A_COMMAND = -1 };

static QvStatus command(QvCreature *creature, const QvRules *rules, const char *name, const int32_t *values,
                        QvDice *dice, QvReport *report) {
    if (same(name, "drink"))
        return qv_creature_drink(creature, rules, values[0], values[1], dice, report);
    if (same(name, "hit"))
        return qv_creature_hit(creature, rules, values[0], dice, report);
    if (same(name, "hit_thistle"))
        return qv_creature_hit_thistle(creature, rules, dice, report);
    if (same(name, "hit_watery"))
        return qv_creature_hit_watery(creature, rules, dice, report);
    if (same(name, "hit_salty"))
        return qv_creature_hit_salty(creature, rules, report);
    if (same(name, "damage"))
        return qv_creature_damage(creature, rules, values[0], report);
    if (same(name, "heal"))
        return qv_creature_heal(creature, rules, values[0], report);
    if (same(name, "sever"))
        return qv_creature_sever(creature, rules, values[0], report);
    if (same(name, "restore_part"))
        return qv_creature_restore_part(creature, rules, report);
    if (same(name, "restore_limb"))
        return qv_creature_restore_limb(creature, rules, report);
    if (same(name, "attach"))
        return qv_creature_attach(creature, rules, values[0], report);
    if (same(name, "spend"))
        return qv_creature_spend(creature, rules, dice, report);
    if (same(name, "end_turn"))
        return qv_creature_end_turn(creature, rules, dice, report);
    if (same(name, "quaff"))
        return qv_creature_quaff(creature, rules, values[0], dice, report);
    if (same(name, "follow"))
        return qv_creature_follow(creature, rules, values[0], values[1], values[2], report);
    if (same(name, "revive"))
        return qv_creature_revive(creature, rules, values[0], report);
    if (same(name, "remove"))
        return qv_creature_remove(creature, rules, values[0], report);
    return NOT_A_COMMAND;
}
