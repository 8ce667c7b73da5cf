// Generated from the C header by `cargo regenerate`. Do not edit.
// biome-ignore-all format: The generator fills each line.

// The constants of qud_vitals.h, without QV_.
export const
  ABI_VERSION = 4, NEVER = 9223372036854775807n, EVENT_ALL = 4294967295, MAX_PARTS = 64, MAX_ROLLS = 16,
  MAX_SAVE_SIZE = 256, MAX_TURNS = 40000000, TURNS_PER_HOUR = 50, TURNS_PER_DAY = 1200,
  ANATOMY_HUMANOID = 0, ANATOMY_NONE = 1, PART_NONE = -1, PART_HEAD = 0, PART_FACE = 1,
  PART_RIGHT_ARM = 2, PART_RIGHT_HAND = 3, PART_LEFT_ARM = 4, PART_LEFT_HAND = 5, PART_FEET = 6,
  FIELD_QUICKNESS = 0, FIELD_TOUGHNESS = 1, FIELD_WILLPOWER = 2, FIELD_REGENERATION = 3,
  FIELD_MAX_HP = 4, FIELD_HP_CENTI = 5, FIELD_WATER_MILLI = 6, FIELD_DRAMS = 7, FIELD_AUTODRINK = 8,
  FIELD_DEBUFF = 9, FIELD_TIMER_COUNT = 10, FIELD_TIMER_TARGET = 11, FIELD_THIRST_PERCENT = 12,
  FIELD_HEAL_PERCENT = 13, FIELD_ENERGY = 14, FLAG_AMPHIBIOUS = 1, FLAG_FASTING_WAY = 2,
  FLAG_MIND_OVER_BODY = 4, FLAG_FATTY_HUMP = 8, FLAG_ASLEEP = 16, FLAG_FROZEN = 32, FLAG_NPC = 64,
  LEVEL_DEHYDRATED = 0, LEVEL_PARCHED = 1, LEVEL_THIRSTY = 2, LEVEL_QUENCHED = 3, LEVEL_TUMESCENT = 4,
  DEBUFF_NONE = 0, DEBUFF_MINOR = 1, DEBUFF_MAJOR = 2, DEATH_NONE = 0, DEATH_THIRST = 1,
  DEATH_DAMAGE = 2, DEATH_DECAPITATION = 3, EVENT_REVIVED = 1024, EVENT_AUTODRANK = 1,
  EVENT_OUT_OF_DRAMS = 2, EVENT_VOMITED = 4, EVENT_THIRST_DAMAGE = 8, EVENT_FULLY_HEALED = 16,
  EVENT_CURED = 32, EVENT_SEVERED = 64, EVENT_REGROWN = 128, EVENT_DIED = 256, EVENT_LEVEL = 512,
  IN_TURNS = 1, AT_ANY_TIME = 2, OK = 0, DEAD = 1, OUT_OF_RANGE = 2, FROZEN = 3, ASLEEP = 4,
  WOULD_OVERFILL = 5, NO_SUCH_PART = 6, ALREADY_MISSING = 7, PROTECTED = 8, NOTHING_MISSING = 9,
  PARENT_MISSING = 10, TOO_MANY_PARTS = 11, BAD_ROLL = 12, ALIVE = 13, NO_DRAMS = 14, NEED_ROLL = 32,
  BAD_POINTER = 33, OVERLAP = 34, BAD_CREATURE = 35, BAD_RULES = 36, RULE_OUT_OF_RANGE = 37,
  RULE_OUT_OF_ORDER = 38, BUFFER_TOO_SMALL = 39, UNKNOWN_RULE = 40, BAD_NUMBER = 41, BAD_LINE = 42,
  REPEATED_KEY = 43, BAD_CHOICE = 44, NOT_A_SAVE = 64, SAVE_TRUNCATED = 65, SAVE_DAMAGED = 66,
  SAVE_TOO_NEW = 67;

// The offset of each field of a struct, and the struct's size, in bytes. Every field is made of 32-bit words.
export const QvRules = {
  tag: 0, max_water_milli: 4, dram_milli: 8, parched_milli: 12, thirsty_milli: 16, quenched_milli: 20,
  loss_divisor: 24, amphibious_loss_divisor: 28, fasting_way_numerator: 32, fasting_way_denominator: 36,
  mind_over_body_numerator: 40, mind_over_body_denominator: 44, loss_step_milli: 48,
  fatty_hump_loss_milli: 52, vomit_min: 56, vomit_max: 60, amphibious_overdrinks: 64,
  amphibious_combat_divisor: 68, thistle_min: 72, thistle_max: 76, thistle_divided: 80,
  watery_hit_milli: 84, save_rolls: 88, save_target: 92, save_damage_centi: 96, heal_base_centi: 100,
  heal_per_modifier_centi: 104, heal_pause: 108, bonus_base_centi: 112, bonus_per_level_centi: 116,
  bonus_percent_base: 120, bonus_percent_per_level: 124, regrow_by_chance: 128,
  regrow_percent_per_level: 132, timer_first: 136, timer_base: 140, timer_per_level: 144,
  timer_die_step: 148, timer_level_cap: 152, cure_percent_base: 156, cure_percent_per_step: 160,
  cure_level_step: 164, cure_major_level: 168, mutation_cost: 172, reserved: 176, sizeof: 256,
};
export const QvMutation = {
  heal_bonus_centi: 0, heal_bonus_percent: 4, cure_percent: 8, cures_major: 12, regrow_percent: 16,
  timer_min: 20, timer_max: 24, reserved: 28, sizeof: 48,
};
export const QvCreature = {
  opaque: 0, sizeof: 256,
};
export const QvView = {
  water_milli: 0, water_whole: 4, level: 8, hp_centi: 12, hp_whole: 16, max_hp: 20, death: 24,
  flags: 28, quickness: 32, toughness: 36, willpower: 40, regeneration: 44, drams: 48, autodrink: 52,
  debuff: 56, timer_count: 60, timer_target: 64, heal_pause: 68, part_count: 72, missing_count: 76,
  parts_in_use: 80, reserved: 88, sizeof: 128,
};
export const QvPart = {
  parent: 0, vital: 4, missing: 8, reserved: 12, sizeof: 32,
};
export const QvReport = {
  actions: 0, events: 4, parts: 8, drams_drunk: 16, saves_failed: 20, death: 24, level: 28, turns: 32,
  reserved: 36, sizeof: 48,
};
export const QvDice = {
  count: 0, sides: 4, rolls: 8, reserved: 72, sizeof: 80,
};
