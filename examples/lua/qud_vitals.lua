-- Generated from the C header by `cargo regenerate`. Do not edit.
-- The constants of qud_vitals.h without QV_, and its declarations for LuaJIT's ffi.cdef.
return {
  ABI_VERSION = 4, NEVER = 9223372036854775807LL, EVENT_ALL = 4294967295, MAX_PARTS = 64,
  MAX_ROLLS = 16, MAX_SAVE_SIZE = 256, MAX_TURNS = 40000000, TURNS_PER_HOUR = 50, TURNS_PER_DAY = 1200,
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
  SAVE_TOO_NEW = 67,
  declarations = [[
typedef int32_t QvStatus;
typedef struct {
  uint32_t tag; int32_t max_water_milli; int32_t dram_milli; int32_t parched_milli;
  int32_t thirsty_milli; int32_t quenched_milli; int32_t loss_divisor; int32_t amphibious_loss_divisor;
  int32_t fasting_way_numerator; int32_t fasting_way_denominator; int32_t mind_over_body_numerator;
  int32_t mind_over_body_denominator; int32_t loss_step_milli; int32_t fatty_hump_loss_milli;
  int32_t vomit_min; int32_t vomit_max; int32_t amphibious_overdrinks;
  int32_t amphibious_combat_divisor; int32_t thistle_min; int32_t thistle_max; int32_t thistle_divided;
  int32_t watery_hit_milli; int32_t save_rolls; int32_t save_target; int32_t save_damage_centi;
  int32_t heal_base_centi; int32_t heal_per_modifier_centi; int32_t heal_pause;
  int32_t bonus_base_centi; int32_t bonus_per_level_centi; int32_t bonus_percent_base;
  int32_t bonus_percent_per_level; int32_t regrow_by_chance; int32_t regrow_percent_per_level;
  int32_t timer_first; int32_t timer_base; int32_t timer_per_level; int32_t timer_die_step;
  int32_t timer_level_cap; int32_t cure_percent_base; int32_t cure_percent_per_step;
  int32_t cure_level_step; int32_t cure_major_level; int32_t mutation_cost; uint32_t reserved[20];
} QvRules;
typedef struct {
  int32_t heal_bonus_centi; int32_t heal_bonus_percent; int32_t cure_percent; int32_t cures_major;
  int32_t regrow_percent; int32_t timer_min; int32_t timer_max; uint32_t reserved[5];
} QvMutation;
typedef struct {
  uint32_t opaque[64];
} QvCreature;
typedef struct {
  int32_t water_milli; int32_t water_whole; int32_t level; int32_t hp_centi; int32_t hp_whole;
  int32_t max_hp; int32_t death; uint32_t flags; int32_t quickness; int32_t toughness;
  int32_t willpower; int32_t regeneration; int32_t drams; int32_t autodrink; int32_t debuff;
  int32_t timer_count; int32_t timer_target; int32_t heal_pause; int32_t part_count;
  int32_t missing_count; uint32_t parts_in_use[2]; uint32_t reserved[10];
} QvView;
typedef struct {
  int32_t parent; int32_t vital; int32_t missing; uint32_t reserved[5];
} QvPart;
typedef struct {
  uint32_t actions; uint32_t events; uint32_t parts[2]; uint32_t drams_drunk; uint32_t saves_failed;
  int32_t death; int32_t level; uint32_t turns; uint32_t reserved[3];
} QvReport;
typedef struct {
  uint32_t count; uint32_t sides; uint32_t rolls[16]; uint32_t reserved[2];
} QvDice;
uint32_t qv_abi_version();
uint32_t qv_save_version();
uint32_t qv_rules_version();
const char * qv_status_name(QvStatus status);
const char * qv_status_message(QvStatus status);
const QvRules * qv_rules_classic();
const QvRules * qv_rules_overhaul();
QvStatus qv_rules_set(QvRules *rules, const char *name, const char *value);
QvStatus qv_rules_parse(QvRules *rules, const char *text, size_t size, uint32_t *line);
QvStatus qv_rules_check(const QvRules *rules, const char **culprit);
QvStatus qv_rules_water_loss(const QvRules *rules, int32_t quickness, uint32_t flags, int32_t *loss_milli);
QvStatus qv_rules_level(const QvRules *rules, int32_t water_milli, int32_t *level);
QvStatus qv_rules_heal_rate(const QvRules *rules, int32_t toughness, int32_t willpower, int32_t regeneration, int32_t *rate_centi);
QvStatus qv_rules_mutation(const QvRules *rules, int32_t regeneration, QvMutation *mutation);
int32_t qv_modifier(int32_t score);
const char * qv_level_name(int32_t level, uint32_t flags);
QvStatus qv_creature_init(QvCreature *creature, const QvRules *rules, uint64_t seed, int32_t anatomy);
QvStatus qv_creature_check(const QvCreature *creature);
QvStatus qv_creature_view(const QvCreature *creature, const QvRules *rules, QvView *view);
QvStatus qv_creature_get(const QvCreature *creature, const QvRules *rules, int32_t field, int32_t *value);
QvStatus qv_creature_set(QvCreature *creature, const QvRules *rules, int32_t field, int32_t value);
QvStatus qv_creature_set_flags(QvCreature *creature, uint32_t flags, int32_t on);
QvStatus qv_creature_reseed(QvCreature *creature, uint64_t seed);
QvStatus qv_creature_add_part(QvCreature *creature, int32_t parent, int32_t vital, int32_t *part);
QvStatus qv_creature_part(const QvCreature *creature, int32_t part, QvPart *info);
QvStatus qv_creature_missing(const QvCreature *creature, int32_t place, int32_t *part);
QvStatus qv_creature_turn(QvCreature *creature, const QvRules *rules, QvReport *report);
QvStatus qv_creature_pass(QvCreature *creature, const QvRules *rules, uint32_t turns, uint32_t stop, QvReport *report);
QvStatus qv_creature_pass_many(QvCreature *creatures, size_t count, const QvRules *rules, uint32_t turns, uint32_t stop, QvReport *reports, QvStatus *statuses);
QvStatus qv_creature_rest(QvCreature *creature, const QvRules *rules, uint32_t turns, uint32_t stop, QvReport *report);
QvStatus qv_creature_drink(QvCreature *creature, const QvRules *rules, int32_t amount_milli, int32_t force, QvDice *dice, QvReport *report);
QvStatus qv_creature_hit(QvCreature *creature, const QvRules *rules, int32_t amount_milli, QvDice *dice, QvReport *report);
QvStatus qv_creature_hit_thistle(QvCreature *creature, const QvRules *rules, QvDice *dice, QvReport *report);
QvStatus qv_creature_hit_watery(QvCreature *creature, const QvRules *rules, QvDice *dice, QvReport *report);
QvStatus qv_creature_hit_salty(QvCreature *creature, const QvRules *rules, QvReport *report);
QvStatus qv_creature_damage(QvCreature *creature, const QvRules *rules, int32_t amount_centi, QvReport *report);
QvStatus qv_creature_heal(QvCreature *creature, const QvRules *rules, int32_t amount_centi, QvReport *report);
QvStatus qv_creature_sever(QvCreature *creature, const QvRules *rules, int32_t part, QvReport *report);
QvStatus qv_creature_restore_part(QvCreature *creature, const QvRules *rules, QvReport *report);
QvStatus qv_creature_restore_limb(QvCreature *creature, const QvRules *rules, QvReport *report);
QvStatus qv_creature_attach(QvCreature *creature, const QvRules *rules, int32_t part, QvReport *report);
QvStatus qv_creature_spend(QvCreature *creature, const QvRules *rules, QvDice *dice, QvReport *report);
QvStatus qv_creature_end_turn(QvCreature *creature, const QvRules *rules, QvDice *dice, QvReport *report);
QvStatus qv_creature_quaff(QvCreature *creature, const QvRules *rules, int32_t force, QvDice *dice, QvReport *report);
QvStatus qv_creature_follow(QvCreature *creature, const QvRules *rules, int32_t hp_whole, int32_t max_hp_whole, int32_t water_whole, QvReport *report);
QvStatus qv_creature_revive(QvCreature *creature, const QvRules *rules, int32_t hp_centi, QvReport *report);
QvStatus qv_creature_remove(QvCreature *creature, const QvRules *rules, int32_t part, QvReport *report);
QvStatus qv_creature_save(const QvCreature *creature, uint8_t *bytes, size_t capacity, size_t *size);
QvStatus qv_creature_load(QvCreature *creature, const uint8_t *bytes, size_t size);
QvStatus qv_creature_fingerprint(const QvCreature *creature, uint64_t *fingerprint);
QvStatus qv_rules_save(const QvRules *rules, uint8_t *bytes, size_t capacity, size_t *size);
QvStatus qv_rules_load(QvRules *rules, const uint8_t *bytes, size_t size);
QvStatus qv_rules_fingerprint(const QvRules *rules, uint64_t *fingerprint);
QvStatus qv_outlook_level(const QvCreature *creature, const QvRules *rules, uint32_t how, int32_t level, int64_t *time);
QvStatus qv_outlook_dry(const QvCreature *creature, const QvRules *rules, uint32_t how, int64_t *time);
QvStatus qv_outlook_healed(const QvCreature *creature, const QvRules *rules, uint32_t how, int64_t *time);
QvStatus qv_outlook_drams_drunk(const QvCreature *creature, const QvRules *rules, uint32_t how, uint32_t time, int64_t *drams);
QvStatus qv_outlook_drams_needed(const QvCreature *creature, const QvRules *rules, uint32_t how, uint32_t time, int64_t *drams);
QvStatus qv_outlook_survival(const QvCreature *creature, const QvRules *rules, uint32_t how, uint32_t time, double *chance);
QvStatus qv_outlook_lifetime(const QvCreature *creature, const QvRules *rules, uint32_t how, double chance, int64_t *time);
QvStatus qv_outlook_regrowth(const QvCreature *creature, const QvRules *rules, uint32_t how, int32_t part, int64_t *earliest, double *mean, int64_t *latest);
QvStatus qv_outlook_back_by(const QvCreature *creature, const QvRules *rules, uint32_t how, int32_t part, uint32_t time, double *chance);
QvStatus qv_outlook_back_at(const QvCreature *creature, const QvRules *rules, uint32_t how, int32_t part, double chance, int64_t *time);
QvStatus qv_forecast_rest(const QvCreature *creature, const QvRules *rules, int64_t *turns, int64_t *water_milli, int32_t *healed);
]],
}
