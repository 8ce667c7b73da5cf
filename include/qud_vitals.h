// qud-vitals: Caves of Qud's Thirst and Regeneration mechanics (unofficial). MIT OR Apache-2.0.
// Generated from ffi/src by `cargo regenerate`. Do not edit.
//
// - You own all memory. There are no handles, globals, callbacks, threads or allocations.
//   Separate creatures may be used on separate threads, and may share rules.
// - A call that returns anything but QV_OK has changed nothing, outputs included, unless its
//   comment says so.
// - Null, misaligned and overlapping arguments are refused; (null, 0) is an empty buffer.
//   Any bytes are safe in a creature or in rules, though only valid ones give meaningful results.
// - A name that ends in _milli is water in thousandths of a unit, and _centi is HP in hundredths.
// - A yes or no is an int32_t: 0 is no.
// - Returned strings and presets are never null, and last as long as the library is loaded.

#ifndef QUD_VITALS_H
#define QUD_VITALS_H

#include <stddef.h>
#include <stdint.h>

/// The most bytes in a caller's string, not counting its NUL.
#define MAX_TEXT 255

/// The ABI that this header describes. It rises when functions are added; a library whose
/// qv_abi_version() is this or higher has everything here.
#define QV_ABI_VERSION 3

/// A forecast's answer for "never", or for "no bound".
#define QV_NEVER INT64_MAX

/// As a stop set: every kind of event, those of later releases included.
#define QV_EVENT_ALL UINT32_MAX

/// The most parts that a body holds.
#define QV_MAX_PARTS 64

/// The most rolls that one action or command can ask for.
#define QV_MAX_ROLLS 16

/// A buffer of this many bytes holds any save, of this release or a later one.
#define QV_MAX_SAVE_SIZE 256

/// The most turns that one call passes.
#define QV_MAX_TURNS 40000000

/// The turns in a game hour.
#define QV_TURNS_PER_HOUR 50

/// The turns in a game day.
#define QV_TURNS_PER_DAY 1200

/// Seven parts: a head with a face, two arms with hands, and feet.
#define QV_ANATOMY_HUMANOID 0

/// No parts: add your own.
#define QV_ANATOMY_NONE 1

/// The parent of a part that hangs from no other.
#define QV_PART_NONE -1

/// The humanoid's head, which is vital.
#define QV_PART_HEAD 0

/// The humanoid's face, on its head.
#define QV_PART_FACE 1

/// The humanoid's right arm.
#define QV_PART_RIGHT_ARM 2

/// The humanoid's right hand, on that arm.
#define QV_PART_RIGHT_HAND 3

/// The humanoid's left arm.
#define QV_PART_LEFT_ARM 4

/// The humanoid's left hand, on that arm.
#define QV_PART_LEFT_HAND 5

/// The humanoid's feet.
#define QV_PART_FEET 6

/// Its speed; the quick lose more water an action.
/// 0 to 10000.
#define QV_FIELD_QUICKNESS 0

/// The attribute behind its dehydration saves and half of its healing.
/// 1 to 1000.
#define QV_FIELD_TOUGHNESS 1

/// The attribute behind the other half of its healing.
/// 1 to 1000.
#define QV_FIELD_WILLPOWER 2

/// Its level of Regeneration; 0 without the mutation.
/// 0 to 100.
#define QV_FIELD_REGENERATION 3

/// Its most HP, whole; changing it moves a living creature's HP by as much.
/// 1 to 1000000.
#define QV_FIELD_MAX_HP 4

/// Its HP, up to its maximum, and 0 when dead; setting it revives the dead.
/// 100 to 100000000.
#define QV_FIELD_HP_CENTI 5

/// Its water, up to the rules' maximum.
/// 0 to 1000000000.
#define QV_FIELD_WATER_MILLI 6

/// The drams that it carries.
/// 0 to 1000000.
#define QV_FIELD_DRAMS 7

/// The water, in whole units, at or below which it drinks a dram; 0 for never.
/// 0 to 1000000.
#define QV_FIELD_AUTODRINK 8

/// The mildest curable debuff that the host knows of.
/// 0 to 2.
#define QV_FIELD_DEBUFF 9

/// The turns that the limb timer has counted.
/// 0 to 1000000000.
#define QV_FIELD_TIMER_COUNT 10

/// The count at which the limb timer fires; at first, the rules' timer_first.
/// 1 to 1000000000.
#define QV_FIELD_TIMER_TARGET 11

/// The share of its usual water loss that it suffers, in percent.
/// 0 to 1000.
#define QV_FIELD_THIRST_PERCENT 12

/// The share of its usual healing that it gets, in percent.
/// 0 to 1000.
#define QV_FIELD_HEAL_PERCENT 13

/// What its turns have left over toward the next action, which costs 1,000.
/// 0 to 999.
#define QV_FIELD_ENERGY 14

/// Dries out faster, and gains or loses less water in combat.
#define QV_FLAG_AMPHIBIOUS 1

/// Knows Fasting Way, and so loses less water.
#define QV_FLAG_FASTING_WAY 2

/// Knows Mind over Body, and so loses far less water.
#define QV_FLAG_MIND_OVER_BODY 4

/// Loses a small, flat amount of water, whatever its Quickness and skills.
#define QV_FLAG_FATTY_HUMP 8

/// Loses no water, takes no dehydration saves, and cannot drink.
#define QV_FLAG_ASLEEP 16

/// Cannot drink.
#define QV_FLAG_FROZEN 32

/// Is not the player: loses no water and takes no dehydration saves.
#define QV_FLAG_NPC 64

/// The creature has no water at all.
#define QV_LEVEL_DEHYDRATED 0

/// The creature has up to 10,000 water, under the preset rules.
#define QV_LEVEL_PARCHED 1

/// The creature has up to 20,000 water, under the preset rules.
#define QV_LEVEL_THIRSTY 2

/// The creature has up to 30,000 water, under the preset rules.
#define QV_LEVEL_QUENCHED 3

/// The creature has more water than a Quenched one can.
#define QV_LEVEL_TUMESCENT 4

/// There is nothing to cure.
#define QV_DEBUFF_NONE 0

/// Any level of Regeneration can cure it.
#define QV_DEBUFF_MINOR 1

/// Regeneration can cure it from the level that the rules give as cure_major_level.
#define QV_DEBUFF_MAJOR 2

/// No death.
#define QV_DEATH_NONE 0

/// It failed too many saving throws against dehydration.
#define QV_DEATH_THIRST 1

/// It died of damage that your game dealt.
#define QV_DEATH_DAMAGE 2

/// It lost its last vital part.
#define QV_DEATH_DECAPITATION 3

/// It came back to life.
#define QV_EVENT_REVIVED 1024

/// It drank a carried dram or, if Amphibious, poured it on itself.
#define QV_EVENT_AUTODRANK 1

/// It drank its last carried dram.
#define QV_EVENT_OUT_OF_DRAMS 2

/// It vomited: the host should spawn a pool of putrescence.
#define QV_EVENT_VOMITED 4

/// It failed a dehydration save.
#define QV_EVENT_THIRST_DAMAGE 8

/// Its HP rose to the maximum.
#define QV_EVENT_FULLY_HEALED 16

/// Regeneration cured its debuff.
#define QV_EVENT_CURED 32

/// It lost a part.
#define QV_EVENT_SEVERED 64

/// It has a part again.
#define QV_EVENT_REGROWN 128

/// It died.
#define QV_EVENT_DIED 256

/// Its thirst level changed.
#define QV_EVENT_LEVEL 512

/// For `how`: every time, asked or answered, counts actions that each end a turn, as
/// qv_creature_advance takes them.
#define QV_IN_ACTIONS 0

/// For `how`: every time counts turns, as qv_creature_pass takes them. To ask about more than
/// QV_MAX_TURNS is QV_OUT_OF_RANGE.
#define QV_IN_TURNS 1

/// Add it to `how` to suppose that the regrowth timer is not known, as a player does not know it.
/// Under chance rules it changes nothing.
#define QV_AT_ANY_TIME 2

/// QV_OK, or why the call changed nothing. 1 to 31 are refusals, which are part of play;
/// 32 to 63 are about the call itself; 64 to 95 are about a save. Later releases may add more.
typedef int32_t QvStatus;

/// Every number that the mechanics use. Copy a preset, change what you like, call qv_rules_check.
typedef struct QvRules {
    /// Set by the presets; leave it.
    uint32_t tag;
    /// The most water that a creature holds.
    /// 1000 to 1000000000; presets 50000000.
    int32_t max_water_milli;
    /// The water in one carried dram; at most max_water.
    /// 1 to 1000000000; presets 10000000.
    int32_t dram_milli;
    /// The upper bound of Parched; below thirsty.
    /// 1 to 1000000000; presets 10000000.
    int32_t parched_milli;
    /// The upper bound of Thirsty; below quenched.
    /// 1 to 1000000000; presets 20000000.
    int32_t thirsty_milli;
    /// The upper bound of Quenched; at most max_water.
    /// 1 to 1000000000; presets 30000000.
    int32_t quenched_milli;
    /// An action costs Quickness over this.
    /// 1 to 1000; presets 5.
    int32_t loss_divisor;
    /// The same divisor for Amphibious.
    /// 1 to 1000; presets 3.
    int32_t amphibious_loss_divisor;
    /// Fasting Way multiplies the loss by this; at most its denominator.
    /// 0 to 100; classic 66, overhaul 1.
    int32_t fasting_way_numerator;
    /// Fasting Way divides the loss by this.
    /// 1 to 1000; classic 100, overhaul 2.
    int32_t fasting_way_denominator;
    /// Mind over Body multiplies the loss by this; at most its denominator.
    /// 0 to 100; classic 16, overhaul 1.
    int32_t mind_over_body_numerator;
    /// Mind over Body divides the loss by this.
    /// 1 to 1000; classic 100, overhaul 6.
    int32_t mind_over_body_denominator;
    /// The loss is rounded down to a multiple of this.
    /// 1 to 1000000; classic 1, overhaul 1000.
    int32_t loss_step_milli;
    /// What an action costs with Fatty Hump.
    /// 0 to 10000000; presets 1000.
    int32_t fatty_hump_loss_milli;
    /// The least that vomiting leaves water below max_water, in whole units.
    /// 0 to 1000000; presets 20000.
    int32_t vomit_min;
    /// The most that vomiting leaves water below max_water, in whole units; from vomit_min to max_water.
    /// 0 to 1000000; presets 30000.
    int32_t vomit_max;
    /// Whether Amphibious can drink past max_water and vomit; if not, it stops there.
    /// 0 to 1; classic 1, overhaul 0.
    int32_t amphibious_overdrinks;
    /// Water gained or lost in combat is divided by this for Amphibious.
    /// 1 to 1000; presets 10.
    int32_t amphibious_combat_divisor;
    /// The least that a thirst thistle drains, in whole units.
    /// 0 to 1000000; classic 1, overhaul 60000.
    int32_t thistle_min;
    /// The most that a thirst thistle drains, in whole units; at least thistle_min.
    /// 0 to 1000000; presets 60000.
    int32_t thistle_max;
    /// Whether amphibious_combat_divisor applies to a thistle.
    /// 0 to 1; classic 1, overhaul 0.
    int32_t thistle_divided;
    /// The water that a watery pseudopod forces in.
    /// 0 to 1000000000; presets 60000000.
    int32_t watery_hit_milli;
    /// The tries that a creature gets at the dehydration save.
    /// 1 to 10; presets 3.
    int32_t save_rolls;
    /// The least roll that passes the dehydration save.
    /// 1 to 1000; presets 2.
    int32_t save_target;
    /// The HP lost to a failed dehydration save.
    /// 0 to 100000000; presets 200.
    int32_t save_damage_centi;
    /// Natural healing a turn, before modifiers.
    /// 0 to 100000; presets 20.
    int32_t heal_base_centi;
    /// Natural healing for each point of Toughness and Willpower modifier.
    /// 0 to 10000; presets 2.
    int32_t heal_per_modifier_centi;
    /// The turns without natural healing after damage.
    /// 0 to 1000000; classic 0, overhaul 5.
    int32_t heal_pause;
    /// Regeneration's flat healing bonus, before levels.
    /// 0 to 100000; classic 20, overhaul 0.
    int32_t bonus_base_centi;
    /// Regeneration's flat healing bonus for each level.
    /// 0 to 10000; classic 4, overhaul 0.
    int32_t bonus_per_level_centi;
    /// Regeneration's percent healing bonus, before levels.
    /// 0 to 1000; classic 0, overhaul 10.
    int32_t bonus_percent_base;
    /// Regeneration's percent healing bonus for each level.
    /// 0 to 100; classic 0, overhaul 10.
    int32_t bonus_percent_per_level;
    /// Whether parts regrow by a chance each turn; if not, by the timer.
    /// 0 to 1; classic 0, overhaul 1.
    int32_t regrow_by_chance;
    /// That chance, in percent, for each level.
    /// 0 to 100; presets 10.
    int32_t regrow_percent_per_level;
    /// A new creature's timer target, in turns.
    /// 1 to 100000000; presets 5000.
    int32_t timer_first;
    /// Later timer targets, before levels and the die.
    /// 0 to 100000000; presets 5000.
    int32_t timer_base;
    /// What each level takes off the timer target.
    /// 0 to 1000000; presets 400.
    int32_t timer_per_level;
    /// The timer die's sides at the level cap, and the extra sides for each level below it.
    /// 1 to 1000000; presets 1000.
    int32_t timer_die_step;
    /// The level at which the timer die stops shrinking.
    /// 0 to 100; presets 10.
    int32_t timer_level_cap;
    /// The percent chance a turn to cure a debuff, before levels.
    /// 0 to 100; classic 0, overhaul 1.
    int32_t cure_percent_base;
    /// What that chance gains for each cure_level_step levels.
    /// 0 to 100; classic 0, overhaul 1.
    int32_t cure_percent_per_step;
    /// The levels between gains in the cure chance.
    /// 1 to 100; presets 3.
    int32_t cure_level_step;
    /// The least level that cures major debuffs.
    /// 1 to 101; presets 5.
    int32_t cure_major_level;
    /// What Regeneration costs in mutation points; for hosts to show, as no rule uses it.
    /// 0 to 100; classic 5, overhaul 4.
    int32_t mutation_cost;
    /// For later rules; leave as copied.
    uint32_t reserved[20];
} QvRules;

/// What Regeneration gives at one level: a row of the advancement table.
typedef struct QvMutation {
    /// Added to natural healing each turn.
    int32_t heal_bonus_centi;
    /// Added to that sum, in percent.
    int32_t heal_bonus_percent;
    /// The chance each turn to cure a debuff, 0 to 100.
    int32_t cure_percent;
    /// 1 if that chance covers major debuffs.
    int32_t cures_major;
    /// The chance each turn to regrow a part, 0 to 100; 0 under timer rules.
    int32_t regrow_percent;
    /// The fewest turns between two firings of the timer; 0 under chance rules.
    int32_t timer_min;
    /// The most turns between two firings of the timer; 0 under chance rules.
    int32_t timer_max;
    /// Written as 0.
    uint32_t reserved[5];
} QvMutation;

/// One creature, dice included. Copy it to preview or roll back; equal creatures are equal bytes.
/// The bytes are private to one build of the library: use qv_creature_save to keep or send one.
typedef struct QvCreature {
    uint32_t opaque[64];
} QvCreature;

/// A creature's numbers at one moment. The QV_FIELD_ constants say what most of them mean.
typedef struct QvView {
    int32_t water_milli;
    /// Water rounded up, for a game that keeps whole numbers: see qv_creature_follow.
    int32_t water_whole;
    /// A QV_LEVEL_ constant.
    int32_t level;
    int32_t hp_centi;
    /// HP rounded down, for the same purpose.
    int32_t hp_whole;
    int32_t max_hp;
    /// A QV_DEATH_ constant.
    int32_t death;
    /// QV_FLAG_ bits.
    uint32_t flags;
    int32_t quickness;
    int32_t toughness;
    int32_t willpower;
    int32_t regeneration;
    int32_t drams;
    int32_t autodrink;
    int32_t debuff;
    int32_t timer_count;
    int32_t timer_target;
    /// The turns left in the pause in natural healing that follows damage.
    int32_t heal_pause;
    /// The highest part number plus one. Only qv_creature_remove leaves a lower one with no part.
    int32_t part_count;
    /// How many parts are missing.
    int32_t missing_count;
    /// The numbers that have a part: part n is bit n % 32 of word n / 32.
    uint32_t parts_in_use[2];
    /// Written as 0.
    uint32_t reserved[10];
} QvView;

/// One part of a body.
typedef struct QvPart {
    /// The part that it hangs from, or QV_PART_NONE.
    int32_t parent;
    /// 1 if it is vital. A creature dies when it loses its last such part.
    int32_t vital;
    /// 1 if it has been lost and has not come back.
    int32_t missing;
    /// Written as 0.
    uint32_t reserved[5];
} QvPart;

/// Your own dice for one action or command. Pass null to use the creature's.
/// A roll that is not on its die, a count above QV_MAX_ROLLS or a reserved word in use gives QV_BAD_ROLL.
///
///     QvDice dice = {0};
///     while ((status = qv_creature_act(&creature, rules, &dice, &report)) == QV_NEED_ROLL)
///         dice.rolls[dice.count++] = my_roll(dice.sides);
typedef struct QvDice {
    /// The rolls supplied so far. Start each command at 0; only a call that succeeds resets it.
    uint32_t count;
    /// On QV_NEED_ROLL, the sides of the die to roll next: 2 or more.
    uint32_t sides;
    /// The results in order, each from 1 to its die's sides.
    uint32_t rolls[QV_MAX_ROLLS];
    /// Must be 0.
    uint32_t reserved[2];
} QvDice;

/// All that one action, turn or command did, or the sum of many. Pass null if you do not need it.
typedef struct QvReport {
    /// The actions spent.
    uint32_t actions;
    /// QV_EVENT_ bits. They happen in the order in which this header lists them.
    uint32_t events;
    /// The parts that were severed or regrew: part n is bit n % 32 of word n / 32.
    uint32_t parts[2];
    /// The carried drams that were used.
    uint32_t drams_drunk;
    /// The dehydration saves that failed.
    uint32_t saves_failed;
    /// A QV_DEATH_ constant: QV_DEATH_NONE unless it died in this call.
    int32_t death;
    /// A QV_LEVEL_ constant: the thirst level afterwards, changed or not.
    int32_t level;
    /// The turns that passed. An action of qv_creature_act or qv_creature_advance is one.
    uint32_t turns;
    /// Written as 0.
    uint32_t reserved[3];
} QvReport;

/// Success.
#define QV_OK 0

/// The creature is dead.
#define QV_DEAD 1

/// A number is outside its range.
#define QV_OUT_OF_RANGE 2

/// A frozen creature cannot drink.
#define QV_FROZEN 3

/// A sleeping creature cannot drink.
#define QV_ASLEEP 4

/// The drink would pass the maximum: warn the player, and force it if they insist.
#define QV_WOULD_OVERFILL 5

/// The body has no such part.
#define QV_NO_SUCH_PART 6

/// The part is missing already.
#define QV_ALREADY_MISSING 7

/// Regeneration is strong enough to prevent the loss of a vital part.
#define QV_PROTECTED 8

/// There is nothing to regrow.
#define QV_NOTHING_MISSING 9

/// The part hangs from one that is missing.
#define QV_PARENT_MISSING 10

/// The body has no room for another part.
#define QV_TOO_MANY_PARTS 11

/// Your dice gave a result that is not on the die.
#define QV_BAD_ROLL 12

/// Only the dead can be revived.
#define QV_ALIVE 13

/// It carries no dram to drink.
#define QV_NO_DRAMS 14

/// The call needs one more roll from you: see QvDice.
#define QV_NEED_ROLL 32

/// A pointer is null or misaligned.
#define QV_BAD_POINTER 33

/// Two arguments share memory.
#define QV_OVERLAP 34

/// The creature was never initialised, or has been overwritten.
#define QV_BAD_CREATURE 35

/// The rules did not start as a copy of a preset, or use a reserved word.
#define QV_BAD_RULES 36

/// A rule value is outside its range; qv_rules_check names it.
#define QV_RULE_OUT_OF_RANGE 37

/// A rule value is too high for another; qv_rules_check names it.
#define QV_RULE_OUT_OF_ORDER 38

/// The save does not fit in the buffer.
#define QV_BUFFER_TOO_SMALL 39

/// No rule value has that name.
#define QV_UNKNOWN_RULE 40

/// The text is not a number, or has more decimals than the rule value takes.
#define QV_BAD_NUMBER 41

/// The bytes do not begin as a save does; erased or zeroed storage gives this.
#define QV_NOT_A_SAVE 64

/// The bytes end before the save does.
#define QV_SAVE_TRUNCATED 65

/// The save's checksum does not match, or it holds no possible creature.
#define QV_SAVE_DAMAGED 66

/// The save is sound, but a later release wrote it.
#define QV_SAVE_TOO_NEW 67

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// The library's ABI version, to compare with QV_ABI_VERSION.
uint32_t qv_abi_version(void);

/// The newest save format that the library reads and writes. It reads every earlier one too.
uint32_t qv_save_version(void);

/// The version of the mechanics. Libraries that agree on it give the same results.
uint32_t qv_rules_version(void);

/// A status's constant in lower case and without QV_, such as "would_overfill", or "unknown".
const char *qv_status_name(QvStatus status);

/// A status in English, such as "the creature is dead", or "unknown".
const char *qv_status_message(QvStatus status);

/// The figures of the wiki's Thirst and Regeneration pages of 2020. Copy them to tune them.
const struct QvRules *qv_rules_classic(void);

/// The wiki's account since patch 2.0.201, which reworked Regeneration.
const struct QvRules *qv_rules_overhaul(void);

/// Sets one rule value from text, such as "dram" and "2500.5".
///
/// `name` is a field of QvRules without _milli or _centi. `value` is in whole units of water or
/// HP, with a decimal point if it needs one, and no thousands marks. A switch is true or false,
/// on or off, or 1 or 0. Case is ignored, and so is white space around either text. Each text
/// has at most 255 bytes.
///
/// It fails with QV_UNKNOWN_RULE, QV_BAD_NUMBER or QV_RULE_OUT_OF_RANGE. Some values depend on
/// others, so call qv_rules_check after the last change.
QvStatus qv_rules_set(struct QvRules *rules, const char *name, const char *value);

/// Checks every value of tuned rules. On QV_RULE_OUT_OF_RANGE or QV_RULE_OUT_OF_ORDER it writes
/// the name of the first value at fault, such as "dram", to `culprit`, which may be null.
QvStatus qv_rules_check(const struct QvRules *rules, const char **culprit);

/// The water that one action costs at some Quickness and with some QV_FLAG_ bits.
QvStatus qv_rules_water_loss(const struct QvRules *rules, int32_t quickness, uint32_t flags, int32_t *loss_milli);

/// The QV_LEVEL_ constant for an amount of water.
QvStatus qv_rules_level(const struct QvRules *rules, int32_t water_milli, int32_t *level);

/// The HP that one turn heals, with Regeneration's bonuses at that level (0 for none).
QvStatus qv_rules_heal_rate(const struct QvRules *rules,
                            int32_t toughness,
                            int32_t willpower,
                            int32_t regeneration,
                            int32_t *rate_centi);

/// What Regeneration gives at a level, the range of its regrowth timer included.
QvStatus qv_rules_mutation(const struct QvRules *rules, int32_t regeneration, struct QvMutation *mutation);

/// An attribute's modifier: half its distance from 16, rounded down.
int32_t qv_modifier(int32_t score);

/// The name of a QV_LEVEL_ constant as a creature with these flags shows it, such as "Thirsty"
/// or, for Amphibious, "Moist"; or "unknown".
const char *qv_level_name(int32_t level, uint32_t flags);

/// Makes an ordinary creature with a QV_ANATOMY_ body: Quickness 100, Toughness, Willpower and
/// HP 16, 30,000 water, autodrink at 20,000, no drams and no mutation. The seed fixes its dice.
/// Rules that would fail qv_rules_check fail here too.
QvStatus qv_creature_init(struct QvCreature *creature, const struct QvRules *rules, uint64_t seed, int32_t anatomy);

/// Checks every byte of a creature, where most calls check only its first word.
QvStatus qv_creature_check(const struct QvCreature *creature);

/// Reads a creature's numbers. Water above the rules' maximum reads as that maximum.
QvStatus qv_creature_view(const struct QvCreature *creature, const struct QvRules *rules, struct QvView *view);

/// Reads one QV_FIELD_ number. Fields that QvView lacks are read only this way.
QvStatus qv_creature_get(const struct QvCreature *creature, const struct QvRules *rules, int32_t field, int32_t *value);

/// Sets one QV_FIELD_ number, alive or dead. It raises no event.
QvStatus qv_creature_set(struct QvCreature *creature, const struct QvRules *rules, int32_t field, int32_t value);

/// Turns some QV_FLAG_ bits on or, if `on` is 0, off. The others stay as they are.
QvStatus qv_creature_set_flags(struct QvCreature *creature, uint32_t flags, int32_t on);

/// Restarts the dice from a seed, so that copies of a template each get their own luck.
QvStatus qv_creature_reseed(struct QvCreature *creature, uint64_t seed);

/// Adds a part that hangs from `parent`, or from QV_PART_NONE, and writes its number to `part`,
/// which may be null. That is the lowest free number above the parent's.
QvStatus qv_creature_add_part(struct QvCreature *creature, int32_t parent, int32_t vital, int32_t *part);

/// Describes one part.
QvStatus qv_creature_part(const struct QvCreature *creature, int32_t part, struct QvPart *info);

/// The missing part at a place in the queue: from 0, the oldest loss, to missing_count - 1.
QvStatus qv_creature_missing(const struct QvCreature *creature, int32_t place, int32_t *part);

/// Takes one action as a whole turn: loses water, autodrinks, saves against dehydration, heals
/// and regenerates.
QvStatus qv_creature_act(struct QvCreature *creature,
                         const struct QvRules *rules,
                         struct QvDice *dice,
                         struct QvReport *report);

/// Takes up to `actions` actions, and stops early after one that kills the creature or raises one
/// of the QV_EVENT_ bits in `stop`. The dead take none, which is not an error.
/// The result is exactly that of single actions, and the cost follows the events and rolls.
QvStatus qv_creature_advance(struct QvCreature *creature,
                             const struct QvRules *rules,
                             uint32_t actions,
                             uint32_t stop,
                             struct QvReport *report);

/// Advances each of `count` creatures as qv_creature_advance does. `statuses` gets one status
/// for each, and `reports`, unless null, one report for each whose status is QV_OK.
/// A bad creature is left as it is, and fails neither the others nor the call.
QvStatus qv_creature_advance_many(struct QvCreature *creatures,
                                  size_t count,
                                  const struct QvRules *rules,
                                  uint32_t actions,
                                  uint32_t stop,
                                  struct QvReport *reports,
                                  QvStatus *statuses);

/// Takes one turn: spends as many actions as its Quickness and energy pay for, which may be none,
/// and then heals and regenerates once. It takes no dice of yours, since it can roll hundreds.
QvStatus qv_creature_turn(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// Is to a turn what qv_creature_advance is to an action, for up to QV_MAX_TURNS of them.
QvStatus qv_creature_pass(struct QvCreature *creature,
                          const struct QvRules *rules,
                          uint32_t turns,
                          uint32_t stop,
                          struct QvReport *report);

/// Is to turns what qv_creature_advance_many is to actions. More than QV_MAX_TURNS fail the call.
QvStatus qv_creature_pass_many(struct QvCreature *creatures,
                               size_t count,
                               const struct QvRules *rules,
                               uint32_t turns,
                               uint32_t stop,
                               struct QvReport *reports,
                               QvStatus *statuses);

/// Passes turns to heal, as qv_creature_pass does. It takes none if its HP is full, if it cannot
/// heal, or if the turn would leave it with no water; so resting never kills.
QvStatus qv_creature_rest(struct QvCreature *creature,
                          const struct QvRules *rules,
                          uint32_t turns,
                          uint32_t stop,
                          struct QvReport *report);

/// Drinks the host's liquid, not the carried drams.
/// `amount_milli`: Up to a million units either way; negative for brine.
/// `force`: Whether to drink, and vomit, where the drink would overfill.
QvStatus qv_creature_drink(struct QvCreature *creature,
                           const struct QvRules *rules,
                           int32_t amount_milli,
                           int32_t force,
                           struct QvDice *dice,
                           struct QvReport *report);

/// Gains or loses water in combat.
/// `amount_milli`: Up to a million units either way.
QvStatus qv_creature_hit(struct QvCreature *creature,
                         const struct QvRules *rules,
                         int32_t amount_milli,
                         struct QvDice *dice,
                         struct QvReport *report);

/// Is drained by a thirst thistle.
QvStatus qv_creature_hit_thistle(struct QvCreature *creature,
                                 const struct QvRules *rules,
                                 struct QvDice *dice,
                                 struct QvReport *report);

/// Is filled by a watery pseudopod.
QvStatus qv_creature_hit_watery(struct QvCreature *creature,
                                const struct QvRules *rules,
                                struct QvDice *dice,
                                struct QvReport *report);

/// Loses all its water to a salty pseudopod.
QvStatus qv_creature_hit_salty(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// Loses HP and starts the healing pause; below 1 HP it dies.
/// `amount_centi`: From 0.01 to a million HP.
QvStatus qv_creature_damage(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t amount_centi,
                            struct QvReport *report);

/// Gains HP, up to its maximum.
/// `amount_centi`: From 0.01 to a million HP.
QvStatus qv_creature_heal(struct QvCreature *creature,
                          const struct QvRules *rules,
                          int32_t amount_centi,
                          struct QvReport *report);

/// Loses a part and all that hangs from it.
/// `part`: An attached part.
QvStatus qv_creature_sever(struct QvCreature *creature,
                           const struct QvRules *rules,
                           int32_t part,
                           struct QvReport *report);

/// Regrows the next part in the queue.
QvStatus qv_creature_restore_part(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// Regrows the next part in the queue and all that hangs from it.
QvStatus qv_creature_restore_limb(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// Regrows this part alone.
/// `part`: A missing part whose parent is attached.
QvStatus qv_creature_attach(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t part,
                            struct QvReport *report);

/// Takes on what changed in a game that keeps whole numbers, and keeps its own fractions. It is only
/// for whole HP. If the game's HP has fractions, pass its changes on as damage and healing instead.
/// `hp_whole`: The game's HP, from 0 to the creature's maximum.
/// `water_whole`: The game's water, from 0 to the rules' maximum.
QvStatus qv_creature_sync(struct QvCreature *creature,
                          const struct QvRules *rules,
                          int32_t hp_whole,
                          int32_t water_whole,
                          struct QvReport *report);

/// For a game with its own scheduler, one action: loses water, autodrinks and saves against
/// dehydration.
QvStatus qv_creature_spend(struct QvCreature *creature,
                           const struct QvRules *rules,
                           struct QvDice *dice,
                           struct QvReport *report);

/// For a game with its own scheduler, the end of one turn: heals and regenerates.
QvStatus qv_creature_end_turn(struct QvCreature *creature,
                              const struct QvRules *rules,
                              struct QvDice *dice,
                              struct QvReport *report);

/// Drinks one carried dram by hand.
/// `force`: Whether to drink, and vomit, where the dram would overfill.
QvStatus qv_creature_quaff(struct QvCreature *creature,
                           const struct QvRules *rules,
                           int32_t force,
                           struct QvDice *dice,
                           struct QvReport *report);

/// Mirrors a game that owns these whole numbers, and keeps its own fractions; it is never refused. It
/// is only for whole HP. If the game's HP has fractions, pass its changes on as damage and healing
/// instead.
/// `hp_whole`: The game's HP; 0 or less is dead, and more revives the dead.
/// `max_hp_whole`: The game's most HP.
/// `water_whole`: The game's water.
QvStatus qv_creature_follow(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t hp_whole,
                            int32_t max_hp_whole,
                            int32_t water_whole,
                            struct QvReport *report);

/// Brings the dead back to life, with a vital part if none is left.
/// `hp_centi`: From 1 HP to its maximum.
QvStatus qv_creature_revive(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t hp_centi,
                            struct QvReport *report);

/// Takes a part and all that hangs from it away for good; it never kills.
/// `part`: An attached or missing part.
QvStatus qv_creature_remove(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t part,
                            struct QvReport *report);

/// Writes a creature, dice included, as bytes that any platform and any later release can load,
/// and how many they are to `size`. The rules are not saved. A creature that would fail
/// qv_creature_check fails here too.
QvStatus qv_creature_save(const struct QvCreature *creature, uint8_t *bytes, size_t capacity, size_t *size);

/// Reads a save into `creature`, which need not be initialised. A save states its own length, so
/// you may pass a whole slot of storage: bytes after its end are ignored.
QvStatus qv_creature_load(struct QvCreature *creature, const uint8_t *bytes, size_t size);

/// A number that is equal for equal creatures on every platform, and almost surely differs
/// otherwise, for peers in a lockstep game to compare. A CRC-32 of the save would not do: a save
/// ends in its own, which makes that a constant.
QvStatus qv_creature_fingerprint(const struct QvCreature *creature, uint64_t *fingerprint);

/// Writes rules as qv_creature_save writes a creature. Rules that would fail qv_rules_check fail
/// here too.
QvStatus qv_rules_save(const struct QvRules *rules, uint8_t *bytes, size_t capacity, size_t *size);

/// Reads and checks saved rules, as qv_creature_load does a creature.
QvStatus qv_rules_load(struct QvRules *rules, const uint8_t *bytes, size_t size);

/// The same as qv_creature_fingerprint, for rules.
QvStatus qv_rules_fingerprint(const struct QvRules *rules, uint64_t *fingerprint);

/// The time until a creature is at a QV_LEVEL_ or a drier one, if it drinks nothing: 0 if it is
/// now, or QV_NEVER. Like every forecast, it supposes that the creature is left to itself, does
/// not look at its dice, and checks the creature and the rules in full.
QvStatus qv_outlook_level(const struct QvCreature *creature,
                          const struct QvRules *rules,
                          uint32_t how,
                          int32_t level,
                          int64_t *time);

/// The time until an action ends at 0 water, with autodrink and the drams that it carries, or
/// QV_NEVER. It is 0 if the creature has no water now and would not drink on its next action.
QvStatus qv_outlook_dry(const struct QvCreature *creature, const struct QvRules *rules, uint32_t how, int64_t *time);

/// The time until its HP is full, with the drams that it carries: 0 if it is now, or QV_NEVER.
QvStatus qv_outlook_healed(const struct QvCreature *creature, const struct QvRules *rules, uint32_t how, int64_t *time);

/// The drams that autodrink would use over some time, given enough of them.
QvStatus qv_outlook_drams_drunk(const struct QvCreature *creature,
                                const struct QvRules *rules,
                                uint32_t how,
                                uint32_t time,
                                int64_t *drams);

/// The fewest drams to carry so that no action in that time ends at 0 water, or QV_NEVER if no
/// number will do because it does not autodrink. It may be more than a creature can carry.
QvStatus qv_outlook_drams_needed(const struct QvCreature *creature,
                                 const struct QvRules *rules,
                                 uint32_t how,
                                 uint32_t time,
                                 int64_t *drams);

/// The chance, from 0 to 1 and within 1e-9, that it is alive after some time with the drams that
/// it carries.
QvStatus qv_outlook_survival(const struct QvCreature *creature,
                             const struct QvRules *rules,
                             uint32_t how,
                             uint32_t time,
                             double *chance);

/// The longest time after which it is alive with at least this chance, which must be above 0 and
/// at most 1. It is 0 for the dead, and QV_NEVER if every time that can be asked about would do.
QvStatus qv_outlook_lifetime(const struct QvCreature *creature,
                             const struct QvRules *rules,
                             uint32_t how,
                             double chance,
                             int64_t *time);

/// The time until a part is back, supposing that the creature lives: all 0 if it is attached.
/// `latest` is QV_NEVER where luck sets no bound. If the part never regrows, so is `earliest`,
/// and `mean` is infinite.
QvStatus qv_outlook_regrowth(const struct QvCreature *creature,
                             const struct QvRules *rules,
                             uint32_t how,
                             int32_t part,
                             int64_t *earliest,
                             double *mean,
                             int64_t *latest);

/// The chance, from 0 to 1 and within 1e-9, that a part is attached after some time, supposing
/// that the creature lives.
QvStatus qv_outlook_back_by(const struct QvCreature *creature,
                            const struct QvRules *rules,
                            uint32_t how,
                            int32_t part,
                            uint32_t time,
                            double *chance);

/// The least time by which a part is back with at least this chance, which must be above 0 and at
/// most 1; or QV_NEVER. The time may be longer than any that can be asked about.
QvStatus qv_outlook_back_at(const struct QvCreature *creature,
                            const struct QvRules *rules,
                            uint32_t how,
                            int32_t part,
                            double chance,
                            int64_t *time);

/// What qv_creature_rest would come to with no limit: its turns, the water lost (counting that of
/// the drams drunk), and 1 if it ends at full HP or else 0.
QvStatus qv_forecast_rest(const struct QvCreature *creature,
                          const struct QvRules *rules,
                          int64_t *turns,
                          int64_t *water_milli,
                          int32_t *healed);

/// qv_outlook_level with QV_IN_ACTIONS.
QvStatus qv_forecast_level(const struct QvCreature *creature,
                           const struct QvRules *rules,
                           int32_t level,
                           int64_t *actions);

/// qv_outlook_healed with QV_IN_ACTIONS.
QvStatus qv_forecast_healed(const struct QvCreature *creature, const struct QvRules *rules, int64_t *actions);

/// qv_outlook_drams_drunk with QV_IN_ACTIONS.
QvStatus qv_forecast_drams_drunk(const struct QvCreature *creature,
                                 const struct QvRules *rules,
                                 uint32_t actions,
                                 int64_t *drams);

/// qv_outlook_drams_needed with QV_IN_ACTIONS.
QvStatus qv_forecast_drams_needed(const struct QvCreature *creature,
                                  const struct QvRules *rules,
                                  uint32_t actions,
                                  int64_t *drams);

/// qv_outlook_survival with QV_IN_ACTIONS.
QvStatus qv_forecast_survival(const struct QvCreature *creature,
                              const struct QvRules *rules,
                              uint32_t actions,
                              double *chance);

/// qv_outlook_regrowth with QV_IN_ACTIONS.
QvStatus qv_forecast_regrowth(const struct QvCreature *creature,
                              const struct QvRules *rules,
                              int32_t part,
                              int64_t *earliest,
                              double *mean,
                              int64_t *latest);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* QUD_VITALS_H */
