// qud-vitals: Caves of Qud's Thirst and Regeneration mechanics (unofficial). MIT OR Apache-2.0.
// Generated from ffi/src by `cargo regenerate`. Do not edit.
//
// To start, make a creature with qv_creature_init and the rules from qv_rules_classic. Play time with
// qv_creature_turn or qv_creature_pass, and read the creature with qv_creature_view. The qv_outlook_
// functions make forecasts. If your game keeps HP and water itself, see qv_creature_follow.
//
// - You own all the memory. The library has no handles, globals, callbacks, threads or allocations.
//   Different threads may use different creatures at the same time, and may share the same rules.
// - A call that returns anything but QV_OK has changed nothing, not even its outputs, unless its
//   comment says otherwise.
// - Null, misaligned and overlapping arguments are refused. A null buffer is allowed if its size is 0.
// - It is safe to pass any bytes as a creature or as rules, but only valid ones give meaningful results.
// - A name that ends in _milli holds water in thousandths of a unit. A name that ends in _centi holds
//   HP in hundredths.
// - A yes or no is an int32_t, in which 0 means no.
// - Returned strings and presets are never null, and last as long as the library is loaded.

#ifndef QUD_VITALS_H
#define QUD_VITALS_H

#include <stddef.h>
#include <stdint.h>

/// The version of the ABI that this header describes. It rises whenever a function is added, changed or
/// removed. Use a library whose qv_abi_version() is this number or higher. If a later library lacks a
/// function that your program calls, the program fails to link or to load.
#define QV_ABI_VERSION 4

/// What a forecast answers if something will never happen, or if a wait has no upper bound.
#define QV_NEVER INT64_MAX

/// Pass this as `stop` to stop at every kind of event, including kinds that later releases add.
#define QV_EVENT_ALL UINT32_MAX

/// The most parts that a body can hold.
#define QV_MAX_PARTS 64

/// The most rolls that one action or command can ask for.
#define QV_MAX_ROLLS 16

/// A buffer of this many bytes can hold any save, from this release or a later one.
#define QV_MAX_SAVE_SIZE 256

/// The most turns that one call can play.
#define QV_MAX_TURNS 40000000

/// The number of turns in a game hour.
#define QV_TURNS_PER_HOUR 50

/// The number of turns in a game day.
#define QV_TURNS_PER_DAY 1200

/// A body of seven parts: a head with a face, two arms with hands, and feet.
#define QV_ANATOMY_HUMANOID 0

/// A body with no parts, to which you add your own.
#define QV_ANATOMY_NONE 1

/// The parent of a part that hangs from no other.
#define QV_PART_NONE -1

/// The humanoid's head, which is vital.
#define QV_PART_HEAD 0

/// The humanoid's face, which hangs from its head.
#define QV_PART_FACE 1

/// The humanoid's right arm.
#define QV_PART_RIGHT_ARM 2

/// The humanoid's right hand, which hangs from its right arm.
#define QV_PART_RIGHT_HAND 3

/// The humanoid's left arm.
#define QV_PART_LEFT_ARM 4

/// The humanoid's left hand, which hangs from its left arm.
#define QV_PART_LEFT_HAND 5

/// The humanoid's feet.
#define QV_PART_FEET 6

/// The creature's speed, where 100 is one action a turn. A quicker creature also loses more water on
/// each action.
/// The range is 0 to 10000.
#define QV_FIELD_QUICKNESS 0

/// The attribute that sets the die for saving throws against dehydration. It also affects healing.
/// The range is 1 to 1000.
#define QV_FIELD_TOUGHNESS 1

/// The attribute that, together with Toughness, sets the rate of healing.
/// The range is 1 to 1000.
#define QV_FIELD_WILLPOWER 2

/// The creature's level of Regeneration, or 0 if it does not have the mutation.
/// The range is 0 to 100.
#define QV_FIELD_REGENERATION 3

/// The creature's maximum HP, as a whole number. Changing it keeps a living creature's wound the same
/// size.
/// The range is 1 to 1000000.
#define QV_FIELD_MAX_HP 4

/// The creature's HP, up to its maximum. It reads as 0 for a dead creature, and cannot then be set.
/// The range is 100 to 100000000.
#define QV_FIELD_HP_CENTI 5

/// The creature's water, up to the maximum in the rules. It starts at the value that the rules give as
/// quenched.
/// The range is 0 to 1000000000.
#define QV_FIELD_WATER_MILLI 6

/// The number of drams that the creature carries. A dram is one drink of water.
/// The range is 0 to 1000000.
#define QV_FIELD_DRAMS 7

/// The creature drinks a dram when its water is at or below this many whole units. Set it to 0 to turn
/// autodrink off. It starts at the value that the rules give as thirsty.
/// The range is 0 to 1000000.
#define QV_FIELD_AUTODRINK 8

/// The mildest curable debuff that your game has put on the creature.
/// The range is 0 to 2.
#define QV_FIELD_DEBUFF 9

/// The turns that the regrowth timer has counted so far.
/// The range is 0 to 1000000000.
#define QV_FIELD_TIMER_COUNT 10

/// The count at which the regrowth timer fires. It starts at the value that the rules give as
/// timer_first.
/// The range is 1 to 1000000000.
#define QV_FIELD_TIMER_TARGET 11

/// Scales the creature's water loss, in percent. The usual loss is 100.
/// The range is 0 to 1000.
#define QV_FIELD_THIRST_PERCENT 12

/// Scales the creature's natural healing, in percent. The usual rate is 100.
/// The range is 0 to 1000.
#define QV_FIELD_HEAL_PERCENT 13

/// The energy that earlier turns have left over. One action costs 1,000 energy.
/// The range is 0 to 999.
#define QV_FIELD_ENERGY 14

/// The creature dries out faster, and gains or loses less water in combat.
#define QV_FLAG_AMPHIBIOUS 1

/// The creature knows Fasting Way, so it loses less water.
#define QV_FLAG_FASTING_WAY 2

/// The creature knows Mind over Body, so it loses far less water.
#define QV_FLAG_MIND_OVER_BODY 4

/// The creature loses a small, fixed amount of water on each action, whatever its Quickness and skills
/// are.
#define QV_FLAG_FATTY_HUMP 8

/// The creature is asleep. It loses no water, makes no saving throws against dehydration, and cannot
/// drink.
#define QV_FLAG_ASLEEP 16

/// The creature is frozen, so it cannot drink.
#define QV_FLAG_FROZEN 32

/// The creature is not the player. It loses no water, makes no saving throws against dehydration, and
/// heals even with no water.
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

/// Any level of Regeneration can cure a minor debuff.
#define QV_DEBUFF_MINOR 1

/// Regeneration can cure a major debuff from the level that the rules give as cure_major_level.
#define QV_DEBUFF_MAJOR 2

/// The creature has not died.
#define QV_DEATH_NONE 0

/// The creature failed too many saving throws against dehydration.
#define QV_DEATH_THIRST 1

/// The creature died of damage that your game dealt.
#define QV_DEATH_DAMAGE 2

/// The creature lost its last vital part.
#define QV_DEATH_DECAPITATION 3

/// The creature came back to life.
#define QV_EVENT_REVIVED 1024

/// The creature drank a carried dram by autodrink. An Amphibious creature pours the dram on itself
/// instead.
#define QV_EVENT_AUTODRANK 1

/// The creature used its last carried dram.
#define QV_EVENT_OUT_OF_DRAMS 2

/// The creature vomited. Your game should spawn a pool of putrescence.
#define QV_EVENT_VOMITED 4

/// The creature failed a saving throw against dehydration.
#define QV_EVENT_THIRST_DAMAGE 8

/// The creature's HP rose to its maximum.
#define QV_EVENT_FULLY_HEALED 16

/// Regeneration cured the creature's debuff.
#define QV_EVENT_CURED 32

/// The creature lost a part.
#define QV_EVENT_SEVERED 64

/// A missing part grew back.
#define QV_EVENT_REGROWN 128

/// The creature died.
#define QV_EVENT_DIED 256

/// The creature's thirst level changed.
#define QV_EVENT_LEVEL 512

/// Pass this as `how` in the qv_outlook_ functions. It counts time in turns, as in qv_creature_pass. A
/// `how` without it fails with QV_OUT_OF_RANGE, and so does a question about more than QV_MAX_TURNS turns.
#define QV_IN_TURNS 1

/// Add this to `how` to ignore the state of the regrowth timer, which a player cannot see. It makes no
/// difference under rules in which parts regrow by chance.
#define QV_AT_ANY_TIME 2

/// The result of a call. It is QV_OK, or the reason why the call changed nothing. Statuses 1 to 31 are
/// refusals, which can happen in normal play. Statuses 32 to 63 are about the call itself, and 64 to 95
/// are about a save. Later releases may add more.
typedef int32_t QvStatus;

/// Every number that the mechanics use. Copy a preset, change what you like, and then call qv_rules_check.
typedef struct QvRules {
    /// The presets set this. Do not change it.
    uint32_t tag;
    /// The most water that a creature can hold.
    /// The range is 1000 to 1000000000. Both presets have 50000000.
    int32_t max_water_milli;
    /// The water in one carried dram. It must not be above max_water.
    /// The range is 1 to 1000000000. Both presets have 10000000.
    int32_t dram_milli;
    /// The most water at which a creature is Parched. It must be below thirsty.
    /// The range is 1 to 1000000000. Both presets have 10000000.
    int32_t parched_milli;
    /// The most water at which a creature is Thirsty. It must be below quenched.
    /// The range is 1 to 1000000000. Both presets have 20000000.
    int32_t thirsty_milli;
    /// The most water at which a creature is Quenched. It must not be above max_water.
    /// The range is 1 to 1000000000. Both presets have 30000000.
    int32_t quenched_milli;
    /// The water that an action costs is the creature's Quickness divided by this number.
    /// The range is 1 to 1000. Both presets have 5.
    int32_t loss_divisor;
    /// This takes the place of loss_divisor for an Amphibious creature.
    /// The range is 1 to 1000. Both presets have 3.
    int32_t amphibious_loss_divisor;
    /// Fasting Way multiplies water loss by this number. It must not be above fasting_way_denominator.
    /// The range is 0 to 100. Classic has 66, and overhaul has 1.
    int32_t fasting_way_numerator;
    /// Fasting Way divides water loss by this number.
    /// The range is 1 to 1000. Classic has 100, and overhaul has 2.
    int32_t fasting_way_denominator;
    /// Mind over Body multiplies water loss by this number. It must not be above
    /// mind_over_body_denominator.
    /// The range is 0 to 100. Classic has 16, and overhaul has 1.
    int32_t mind_over_body_numerator;
    /// Mind over Body divides water loss by this number.
    /// The range is 1 to 1000. Classic has 100, and overhaul has 6.
    int32_t mind_over_body_denominator;
    /// Water loss is rounded down to a multiple of this amount, unless that would make it 0.
    /// The range is 1 to 1000000. Classic has 1, and overhaul has 1000.
    int32_t loss_step_milli;
    /// The water that an action costs a creature with Fatty Hump.
    /// The range is 0 to 10000000. Both presets have 1000.
    int32_t fatty_hump_loss_milli;
    /// Vomiting leaves a creature at least this many whole units below max_water. It must not be above
    /// vomit_max.
    /// The range is 0 to 1000000. Both presets have 20000.
    int32_t vomit_min;
    /// Vomiting leaves a creature at most this many whole units below max_water. It must not be above
    /// max_water.
    /// The range is 0 to 1000000. Both presets have 30000.
    int32_t vomit_max;
    /// Whether an Amphibious creature can drink past max_water and vomit. If not, its water just stops at
    /// max_water.
    /// The range is 0 to 1. Classic has 1, and overhaul has 0.
    int32_t amphibious_overdrinks;
    /// The water that an Amphibious creature gains or loses in combat is divided by this number.
    /// The range is 1 to 1000. Both presets have 10.
    int32_t amphibious_combat_divisor;
    /// The least water that a thirst thistle drains, in whole units. It must not be above thistle_max.
    /// The range is 0 to 1000000. Classic has 1, and overhaul has 60000.
    int32_t thistle_min;
    /// The most water that a thirst thistle drains, in whole units.
    /// The range is 0 to 1000000. Both presets have 60000.
    int32_t thistle_max;
    /// Whether amphibious_combat_divisor also applies to a thirst thistle.
    /// The range is 0 to 1. Classic has 1, and overhaul has 0.
    int32_t thistle_divided;
    /// The water that a watery pseudopod forces into a creature.
    /// The range is 0 to 1000000000. Both presets have 60000000.
    int32_t watery_hit_milli;
    /// The number of rolls in a saving throw against dehydration. One good roll is enough to pass.
    /// The range is 1 to 10. Both presets have 3.
    int32_t save_rolls;
    /// The lowest roll that passes a saving throw against dehydration.
    /// The range is 1 to 1000. Both presets have 2.
    int32_t save_target;
    /// The HP that a creature loses when it fails a saving throw against dehydration.
    /// The range is 0 to 100000000. Both presets have 200.
    int32_t save_damage_centi;
    /// The HP that a creature heals each turn, before its attribute modifiers are counted.
    /// The range is 0 to 100000. Both presets have 20.
    int32_t heal_base_centi;
    /// The HP that each point of Toughness modifier or Willpower modifier adds to a turn's healing.
    /// The range is 0 to 10000. Both presets have 2.
    int32_t heal_per_modifier_centi;
    /// The turns for which damage pauses natural healing. A creature with Regeneration heals through the
    /// pause.
    /// The range is 0 to 1000000. Classic has 0, and overhaul has 5.
    int32_t heal_pause;
    /// The HP that Regeneration adds to a turn's healing, before its levels are counted.
    /// The range is 0 to 100000. Classic has 20, and overhaul has 0.
    int32_t bonus_base_centi;
    /// The HP that each level of Regeneration adds to a turn's healing.
    /// The range is 0 to 10000. Classic has 4, and overhaul has 0.
    int32_t bonus_per_level_centi;
    /// The percentage by which Regeneration raises healing, before its levels are counted.
    /// The range is 0 to 1000. Classic has 0, and overhaul has 10.
    int32_t bonus_percent_base;
    /// The percentage by which each level of Regeneration raises healing.
    /// The range is 0 to 100. Classic has 0, and overhaul has 10.
    int32_t bonus_percent_per_level;
    /// Whether parts regrow by a chance each turn. If not, they regrow when the regrowth timer fires.
    /// The range is 0 to 1. Classic has 0, and overhaul has 1.
    int32_t regrow_by_chance;
    /// The chance each turn to regrow a part, in percent, for each level of Regeneration. It applies only
    /// if regrow_by_chance is on.
    /// The range is 0 to 100. Both presets have 10.
    int32_t regrow_percent_per_level;
    /// The turns until a new creature's regrowth timer first fires.
    /// The range is 1 to 100000000. Both presets have 5000.
    int32_t timer_first;
    /// The turns between later firings of the regrowth timer, before levels and the timer's die are
    /// counted.
    /// The range is 0 to 100000000. Both presets have 5000.
    int32_t timer_base;
    /// The turns that each level of Regeneration takes off timer_base.
    /// The range is 0 to 1000000. Both presets have 400.
    int32_t timer_per_level;
    /// The sides of the timer's die at timer_level_cap. The die has this many more sides for each level
    /// below the cap.
    /// The range is 1 to 1000000. Both presets have 1000.
    int32_t timer_die_step;
    /// The level of Regeneration at which the timer's die stops shrinking.
    /// The range is 0 to 100. Both presets have 10.
    int32_t timer_level_cap;
    /// The chance each turn that Regeneration cures a debuff, in percent, before its levels are counted.
    /// The range is 0 to 100. Classic has 0, and overhaul has 1.
    int32_t cure_percent_base;
    /// The percentage points that the cure chance gains for every cure_level_step levels.
    /// The range is 0 to 100. Classic has 0, and overhaul has 1.
    int32_t cure_percent_per_step;
    /// The number of levels of Regeneration between one rise in the cure chance and the next.
    /// The range is 1 to 100. Both presets have 3.
    int32_t cure_level_step;
    /// The lowest level of Regeneration that can cure a major debuff.
    /// The range is 1 to 101. Both presets have 5.
    int32_t cure_major_level;
    /// The cost of Regeneration in mutation points. No rule uses it, but your game may show it.
    /// The range is 0 to 100. Classic has 5, and overhaul has 4.
    int32_t mutation_cost;
    /// These words are kept for later rules. Leave them as you copied them.
    uint32_t reserved[20];
} QvRules;

/// What Regeneration gives at one level. It is one row of the wiki's advancement table.
typedef struct QvMutation {
    /// The HP that is added to natural healing each turn.
    int32_t heal_bonus_centi;
    /// The percentage by which healing then rises.
    int32_t heal_bonus_percent;
    /// The chance each turn to cure a debuff, from 0 to 100.
    int32_t cure_percent;
    /// 1 if major debuffs can be cured too.
    int32_t cures_major;
    /// The chance each turn to regrow a part, from 0 to 100. It is 0 if parts regrow by the timer.
    int32_t regrow_percent;
    /// The fewest turns between two firings of the regrowth timer. It is 0 if parts regrow by chance.
    int32_t timer_min;
    /// The most turns between two firings of the regrowth timer. It is 0 if parts regrow by chance.
    int32_t timer_max;
    /// The library sets these to 0.
    uint32_t reserved[5];
} QvMutation;

/// One creature and its dice. Copy it to preview a move or to undo one. Equal creatures have equal bytes.
/// The layout is private to one build of the library, so use qv_creature_save to store or send a creature.
typedef struct QvCreature {
    uint32_t opaque[64];
} QvCreature;

/// A snapshot of a creature's numbers. The comments on the QV_FIELD_ constants explain most of them.
typedef struct QvView {
    int32_t water_milli;
    /// The water rounded up to whole units, for a game that has no fractions. See qv_creature_follow.
    int32_t water_whole;
    /// The thirst level, as a QV_LEVEL_ constant.
    int32_t level;
    int32_t hp_centi;
    /// The HP rounded down to a whole number, for a game that has no fractions.
    int32_t hp_whole;
    int32_t max_hp;
    /// What killed the creature, as a QV_DEATH_ constant. It is QV_DEATH_NONE if the creature is alive.
    int32_t death;
    /// The creature's traits and conditions, as QV_FLAG_ bits.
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
    /// Damage can pause natural healing. This is the number of turns left in that pause.
    int32_t heal_pause;
    /// The highest part number plus one. Every lower number has a part, unless qv_creature_remove left a gap.
    int32_t part_count;
    /// How many parts are missing.
    int32_t missing_count;
    /// Which numbers have a part. Part n is bit n % 32 of word n / 32.
    uint32_t parts_in_use[2];
    /// The library sets these to 0.
    uint32_t reserved[10];
} QvView;

/// A description of one part of a body.
typedef struct QvPart {
    /// The part that this part hangs from, or QV_PART_NONE.
    int32_t parent;
    /// 1 if the part is vital. A creature dies when it loses its last vital part.
    int32_t vital;
    /// 1 if the part has been lost and has not grown back.
    int32_t missing;
    /// The library sets these to 0.
    uint32_t reserved[5];
} QvPart;

/// What happened during one call. If the call played many turns, the report covers all of them. You may
/// pass null for a report that you do not need.
typedef struct QvReport {
    /// The number of actions that the creature took.
    uint32_t actions;
    /// The kinds of event that occurred, as QV_EVENT_ bits. Within a turn, events happen in the order
    /// in which this header lists them.
    uint32_t events;
    /// The parts that were severed or that regrew. Part n is bit n % 32 of word n / 32.
    uint32_t parts[2];
    /// The number of carried drams that the creature used.
    uint32_t drams_drunk;
    /// The number of saving throws against dehydration that the creature failed.
    uint32_t saves_failed;
    /// What killed the creature, as a QV_DEATH_ constant. It is QV_DEATH_NONE unless the creature died in this call.
    int32_t death;
    /// The creature's thirst level after the call, as a QV_LEVEL_ constant, whether or not it changed.
    int32_t level;
    /// The number of turns that passed.
    uint32_t turns;
    /// The library sets these to 0.
    uint32_t reserved[3];
} QvReport;

/// Your own dice for one action or command. Pass null instead to use the creature's dice.
///
/// When the library needs a roll that you have not supplied, it sets `sides`, leaves the creature as it
/// was, and returns QV_NEED_ROLL. Add that roll and make the same call again. The call fails with
/// QV_BAD_ROLL if a roll is not on its die, if `count` is above QV_MAX_ROLLS, or if a reserved word is
/// not 0.
///
///     QvDice dice = {0};
///     while ((status = qv_creature_spend(&creature, rules, &dice, &report)) == QV_NEED_ROLL)
///         dice.rolls[dice.count++] = my_roll(dice.sides);
typedef struct QvDice {
    /// The number of rolls that you have supplied. Start each command with 0. Only a call that succeeds resets it.
    uint32_t count;
    /// After QV_NEED_ROLL, this is the number of sides on the die to roll next. It is always 2 or more.
    uint32_t sides;
    /// Your rolls in order, each from 1 to the number of sides on its die.
    uint32_t rolls[QV_MAX_ROLLS];
    /// These must be 0.
    uint32_t reserved[2];
} QvDice;

/// The call succeeded.
#define QV_OK 0

/// The creature is dead.
#define QV_DEAD 1

/// A number is outside its range.
#define QV_OUT_OF_RANGE 2

/// A frozen creature cannot drink.
#define QV_FROZEN 3

/// A sleeping creature cannot drink.
#define QV_ASLEEP 4

/// The drink would overfill the creature. Warn the player, and force the drink if they insist.
#define QV_WOULD_OVERFILL 5

/// The body has no such part.
#define QV_NO_SUCH_PART 6

/// The part is already missing.
#define QV_ALREADY_MISSING 7

/// Regeneration is strong enough to prevent the loss of a vital part.
#define QV_PROTECTED 8

/// There is nothing to regrow.
#define QV_NOTHING_MISSING 9

/// The part hangs from another part that is missing.
#define QV_PARENT_MISSING 10

/// The body has no room for another part.
#define QV_TOO_MANY_PARTS 11

/// Your dice gave a result that is not on the die.
#define QV_BAD_ROLL 12

/// The creature is alive, so it cannot be revived.
#define QV_ALIVE 13

/// The creature carries no dram to drink.
#define QV_NO_DRAMS 14

/// The call needs one more roll from your dice. See QvDice.
#define QV_NEED_ROLL 32

/// A pointer is null or misaligned.
#define QV_BAD_POINTER 33

/// Two arguments share memory.
#define QV_OVERLAP 34

/// The creature was never initialised, or has been overwritten.
#define QV_BAD_CREATURE 35

/// The rules did not start as a copy of a preset, or one of their reserved words is not 0.
#define QV_BAD_RULES 36

/// A rule value is outside its range. qv_rules_check says which one, and qv_rules_parse gives its line.
#define QV_RULE_OUT_OF_RANGE 37

/// A rule value is too high for another value that limits it. qv_rules_check names the one that is too high.
/// For a tuning file, `vitals plan --rules-file FILE` names both.
#define QV_RULE_OUT_OF_ORDER 38

/// The save does not fit in the buffer.
#define QV_BUFFER_TOO_SMALL 39

/// No rule value has that name.
#define QV_UNKNOWN_RULE 40

/// The text is not a number, or has more decimal places than the rule value allows.
#define QV_BAD_NUMBER 41

/// A line of a tuning file is not `name = value`, or the file is not UTF-8.
#define QV_BAD_LINE 42

/// A tuning file gives the same name twice.
#define QV_REPEATED_KEY 43

/// In a tuning file, a switch is not true or false, or the preset is not "classic" or "overhaul" in quotes.
#define QV_BAD_CHOICE 44

/// The bytes do not start as a save does. Erased or zeroed storage gives this status.
#define QV_NOT_A_SAVE 64

/// The bytes end before the save does.
#define QV_SAVE_TRUNCATED 65

/// The save's checksum does not match, or its contents are not valid.
#define QV_SAVE_DAMAGED 66

/// The save is intact, but a later release wrote it in a form that this one cannot read.
#define QV_SAVE_TOO_NEW 67

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// Returns the library's ABI version, which you can compare with QV_ABI_VERSION.
uint32_t qv_abi_version(void);

/// Returns the newest save format that the library reads and writes. It reads every earlier format too.
uint32_t qv_save_version(void);

/// Returns the version of the mechanics. Two libraries with the same version give the same results.
uint32_t qv_rules_version(void);

/// Returns the name of a status's constant, in lower case and without QV_, such as "would_overfill". A
/// number that is not a status gives "unknown".
const char *qv_status_name(QvStatus status);

/// Describes a status in English, such as "the creature is dead". A number that is not a status gives "unknown".
const char *qv_status_message(QvStatus status);

/// Returns the rules that the wiki's Thirst and Regeneration pages gave in 2020. To tune them, make a copy.
const struct QvRules *qv_rules_classic(void);

/// Returns the rules that the wiki gives since patch 2.0.201, which reworked Regeneration.
const struct QvRules *qv_rules_overhaul(void);

/// Sets one rule value from text, such as "dram" and "2500.5".
///
/// `name` is the name of a field of QvRules, without _milli or _centi. `value` has no thousands
/// separators. Water and HP are in whole units, and only they may have a decimal point. For a switch,
/// write true or false, on or off, or 1 or 0. Case is ignored, and so is white space around either
/// string. Each string may have at most 255 bytes.
///
/// The call can fail with QV_UNKNOWN_RULE, QV_BAD_NUMBER or QV_RULE_OUT_OF_RANGE. Some values limit
/// others, so call qv_rules_check after your last change.
QvStatus qv_rules_set(struct QvRules *rules, const char *name, const char *value);

/// Reads the `size` bytes of a tuning file, which are UTF-8 and need no NUL at the end. It writes checked
/// rules to `rules`, which need not be initialised. `vitals rules --format toml` prints a file to start from.
///
/// If the text is at fault, `rules` stays as it was, and `line` gets the number of the first bad line,
/// counting from 1. It gets 0 if no one line is at fault, as with QV_RULE_OUT_OF_ORDER, and also on
/// success. `line` may be null. A text of more than 64 KiB fails with QV_OUT_OF_RANGE.
QvStatus qv_rules_parse(struct QvRules *rules, const char *text, size_t size, uint32_t *line);

/// Checks every value of rules that you have tuned. If it returns QV_RULE_OUT_OF_RANGE or
/// QV_RULE_OUT_OF_ORDER, it writes the name of the first value at fault to `culprit`, such as "dram".
/// `culprit` may be null.
QvStatus qv_rules_check(const struct QvRules *rules, const char **culprit);

/// Computes the water that one action costs a creature with this Quickness and these QV_FLAG_ bits.
QvStatus qv_rules_water_loss(const struct QvRules *rules, int32_t quickness, uint32_t flags, int32_t *loss_milli);

/// Finds the thirst level for an amount of water, as a QV_LEVEL_ constant.
QvStatus qv_rules_level(const struct QvRules *rules, int32_t water_milli, int32_t *level);

/// Computes the HP that one turn heals. `regeneration` is the level of the mutation, or 0 for none.
QvStatus qv_rules_heal_rate(const struct QvRules *rules,
                            int32_t toughness,
                            int32_t willpower,
                            int32_t regeneration,
                            int32_t *rate_centi);

/// Describes what Regeneration gives at a level, including the range of its regrowth timer.
QvStatus qv_rules_mutation(const struct QvRules *rules, int32_t regeneration, struct QvMutation *mutation);

/// Returns the modifier of an attribute: half its distance from 16, rounded down, so that 15 gives -1.
int32_t qv_modifier(int32_t score);

/// Returns the name of a QV_LEVEL_ constant for a creature with these flags. For example, "Thirsty" is
/// "Moist" for an Amphibious creature. A number that is not a level gives "unknown".
const char *qv_level_name(int32_t level, uint32_t flags);

/// Makes an ordinary creature. It has Quickness 100, and its Toughness, Willpower and HP are all 16. It
/// has no drams and no Regeneration. It has the most water that counts as Quenched, and autodrinks when
/// it becomes Thirsty.
///
/// `seed` decides every roll of its dice, and `anatomy` is a QV_ANATOMY_ constant. The call fails if
/// the rules would fail qv_rules_check.
QvStatus qv_creature_init(struct QvCreature *creature, const struct QvRules *rules, uint64_t seed, int32_t anatomy);

/// Checks every byte of a creature. Most other calls check only its first word.
QvStatus qv_creature_check(const struct QvCreature *creature);

/// Reads a creature's numbers. If it has more water than the rules allow, the view shows their maximum.
QvStatus qv_creature_view(const struct QvCreature *creature, const struct QvRules *rules, struct QvView *view);

/// Reads the number that a QV_FIELD_ constant names. This is the only way to read a field that QvView does not have.
QvStatus qv_creature_get(const struct QvCreature *creature, const struct QvRules *rules, int32_t field, int32_t *value);

/// Sets the number that a QV_FIELD_ constant names. It raises no event. Setting the HP of a dead
/// creature fails with QV_DEAD, since qv_creature_revive is the way back.
QvStatus qv_creature_set(struct QvCreature *creature, const struct QvRules *rules, int32_t field, int32_t value);

/// Turns some QV_FLAG_ bits on, or turns them off if `on` is 0. The other flags stay as they are.
QvStatus qv_creature_set_flags(struct QvCreature *creature, uint32_t flags, int32_t on);

/// Restarts the creature's dice from a seed. Use this on copies of a template, so that they do not all roll alike.
QvStatus qv_creature_reseed(struct QvCreature *creature, uint64_t seed);

/// Adds a part that hangs from `parent`, which may be QV_PART_NONE. The new part takes the lowest free
/// number above its parent's. That number is written to `part`, unless `part` is null.
QvStatus qv_creature_add_part(struct QvCreature *creature, int32_t parent, int32_t vital, int32_t *part);

/// Describes one part.
QvStatus qv_creature_part(const struct QvCreature *creature, int32_t part, struct QvPart *info);

/// Reads one entry of the queue of missing parts. `place` runs from 0, for the oldest loss, to the
/// missing_count of QvView minus 1.
QvStatus qv_creature_missing(const struct QvCreature *creature, int32_t place, int32_t *part);

/// Plays one turn. The creature takes as many actions as its Quickness and energy pay for, which may be
/// none. On each action it loses water, autodrinks, and makes a saving throw if it has no water left.
/// Then it heals and regenerates once.
///
/// A turn can roll hundreds of dice, so it always uses the creature's own. To use your dice, call
/// qv_creature_spend and qv_creature_end_turn instead.
QvStatus qv_creature_turn(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// Plays up to `turns` turns in one call, with the same result as calling qv_creature_turn that many
/// times. It skips over turns in which nothing happens, so a long wait is fast.
///
/// It stops early after a turn that kills the creature or raises one of the QV_EVENT_ bits in `stop`. A
/// dead creature plays no turns, which is not an error. More than QV_MAX_TURNS turns fail with
/// QV_OUT_OF_RANGE.
QvStatus qv_creature_pass(struct QvCreature *creature,
                          const struct QvRules *rules,
                          uint32_t turns,
                          uint32_t stop,
                          struct QvReport *report);

/// Calls qv_creature_pass for each of `count` creatures. `statuses` gets one status for each creature.
/// `reports` may be null. Otherwise it gets a report for each creature whose status is QV_OK.
///
/// A bad creature is left as it is. The others are still played, and the call still returns QV_OK. More
/// than QV_MAX_TURNS turns fail the whole call.
QvStatus qv_creature_pass_many(struct QvCreature *creatures,
                               size_t count,
                               const struct QvRules *rules,
                               uint32_t turns,
                               uint32_t stop,
                               struct QvReport *reports,
                               QvStatus *statuses);

/// Plays turns as qv_creature_pass does, until the creature is healed. It plays no further turn if HP
/// is full, if the creature cannot heal, or if that turn would leave it with no water. So resting never
/// kills. An NPC needs no water to rest.
QvStatus qv_creature_rest(struct QvCreature *creature,
                          const struct QvRules *rules,
                          uint32_t turns,
                          uint32_t stop,
                          struct QvReport *report);

/// The creature drinks a liquid that your game supplies. Its carried drams are not used.
/// `amount_milli`: The water gained, which is negative for a liquid such as brine. The limit is a
/// million units either way. Pass it in thousandths of a unit.
/// `force`: Whether to drink anyway, and vomit, if the drink would overfill the creature.
QvStatus qv_creature_drink(struct QvCreature *creature,
                           const struct QvRules *rules,
                           int32_t amount_milli,
                           int32_t force,
                           struct QvDice *dice,
                           struct QvReport *report);

/// The creature gains or loses water in combat.
/// `amount_milli`: The water gained, or lost if the amount is negative. The limit is a million units
/// either way. Pass it in thousandths of a unit.
QvStatus qv_creature_hit(struct QvCreature *creature,
                         const struct QvRules *rules,
                         int32_t amount_milli,
                         struct QvDice *dice,
                         struct QvReport *report);

/// A thirst thistle drains water from the creature.
QvStatus qv_creature_hit_thistle(struct QvCreature *creature,
                                 const struct QvRules *rules,
                                 struct QvDice *dice,
                                 struct QvReport *report);

/// A watery pseudopod forces water into the creature.
QvStatus qv_creature_hit_watery(struct QvCreature *creature,
                                const struct QvRules *rules,
                                struct QvDice *dice,
                                struct QvReport *report);

/// A salty pseudopod takes all of the creature's water.
QvStatus qv_creature_hit_salty(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// The creature loses HP, and its healing pause starts. It dies if it falls below 1 HP.
/// `amount_centi`: The HP lost, up to a million. An amount of 0 does nothing. Pass it in hundredths of
/// an HP.
QvStatus qv_creature_damage(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t amount_centi,
                            struct QvReport *report);

/// The creature gains HP, up to its maximum.
/// `amount_centi`: The HP gained, up to a million. An amount of 0 does nothing. Pass it in hundredths
/// of an HP.
QvStatus qv_creature_heal(struct QvCreature *creature,
                          const struct QvRules *rules,
                          int32_t amount_centi,
                          struct QvReport *report);

/// The creature loses a part and everything that hangs from that part.
/// `part`: The part to sever, which must be attached.
QvStatus qv_creature_sever(struct QvCreature *creature,
                           const struct QvRules *rules,
                           int32_t part,
                           struct QvReport *report);

/// Regrows the part that is next in line. That is the oldest loss whose parent is not missing.
QvStatus qv_creature_restore_part(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// Regrows the part that is next in line, and everything that hangs from that part.
QvStatus qv_creature_restore_limb(struct QvCreature *creature, const struct QvRules *rules, struct QvReport *report);

/// Regrows one part of your choice, without the parts that hang from it.
/// `part`: The part to regrow. It must be missing, and its parent must be attached.
QvStatus qv_creature_attach(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t part,
                            struct QvReport *report);

/// Plays one action, for a game that has its own scheduler. The creature loses water, autodrinks, and
/// makes a saving throw if it has no water left.
QvStatus qv_creature_spend(struct QvCreature *creature,
                           const struct QvRules *rules,
                           struct QvDice *dice,
                           struct QvReport *report);

/// Ends one turn, for a game that has its own scheduler. The creature heals and regenerates.
QvStatus qv_creature_end_turn(struct QvCreature *creature,
                              const struct QvRules *rules,
                              struct QvDice *dice,
                              struct QvReport *report);

/// The creature drinks one of its carried drams now, without waiting for autodrink.
/// `force`: Whether to drink anyway, and vomit, if the dram would overfill the creature.
QvStatus qv_creature_quaff(struct QvCreature *creature,
                           const struct QvRules *rules,
                           int32_t force,
                           struct QvDice *dice,
                           struct QvReport *report);

/// Brings the creature into line with a game that keeps HP and water itself, as whole numbers. The
/// creature keeps its own fractions, so slow healing still adds up. This command is never refused. If
/// your game's HP has fractions, pass its changes on as damage and healing instead.
/// `hp_whole`: Your game's HP. A value of 0 or less kills the creature, and a higher one revives it if
/// it is dead.
/// `max_hp_whole`: Your game's maximum HP.
/// `water_whole`: Your game's water.
QvStatus qv_creature_follow(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t hp_whole,
                            int32_t max_hp_whole,
                            int32_t water_whole,
                            struct QvReport *report);

/// Brings a dead creature back to life. If all its vital parts are missing, one of them regrows. If it
/// has no water, it gets as much as a new creature has.
/// `hp_centi`: The HP that the creature comes back with, from 1 HP to its maximum. Pass it in
/// hundredths of an HP.
QvStatus qv_creature_revive(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t hp_centi,
                            struct QvReport *report);

/// Removes a part for good, with everything that hangs from it. This never kills the creature.
/// `part`: The part to remove, which may be attached or missing.
QvStatus qv_creature_remove(struct QvCreature *creature,
                            const struct QvRules *rules,
                            int32_t part,
                            struct QvReport *report);

/// Saves a creature and its dice as bytes that any platform and any later release can load. The number
/// of bytes is written to `size`. A capacity of QV_MAX_SAVE_SIZE is always enough. The rules are not
/// saved. The call fails if the creature would fail qv_creature_check.
QvStatus qv_creature_save(const struct QvCreature *creature, uint8_t *bytes, size_t capacity, size_t *size);

/// Reads a save into `creature`, which need not be initialised. A save states its own length and any
/// later bytes are ignored, so you may pass a whole slot of storage.
QvStatus qv_creature_load(struct QvCreature *creature, const uint8_t *bytes, size_t size);

/// Computes a hash of the creature, which peers in a lockstep game can compare. Equal creatures have
/// the same fingerprint on every platform, and different creatures almost surely do not. Do not use a
/// CRC-32 of the save for this. A save ends in its own CRC-32, so every whole save has the same one.
QvStatus qv_creature_fingerprint(const struct QvCreature *creature, uint64_t *fingerprint);

/// Saves rules in the same way that qv_creature_save saves a creature. The call fails if the rules
/// would fail qv_rules_check.
QvStatus qv_rules_save(const struct QvRules *rules, uint8_t *bytes, size_t capacity, size_t *size);

/// Reads saved rules into `rules` and checks them. As with qv_creature_load, bytes after the save are ignored.
QvStatus qv_rules_load(struct QvRules *rules, const uint8_t *bytes, size_t size);

/// Computes a hash of the rules, which peers in a lockstep game can compare. See qv_creature_fingerprint.
QvStatus qv_rules_fingerprint(const struct QvRules *rules, uint64_t *fingerprint);

/// Forecasts the time until a creature is at a thirst level or a drier one, if it drinks nothing.
/// `level` is a QV_LEVEL_ constant. The time is 0 if the creature is that thirsty now, and QV_NEVER if
/// it never will be.
///
/// In every qv_outlook_ function, `how` is QV_IN_TURNS, to which you may add QV_AT_ANY_TIME. A
/// forecast assumes that your game does nothing more to the creature, and never looks at its dice. It
/// checks every byte of the creature and the rules.
QvStatus qv_outlook_level(const struct QvCreature *creature,
                          const struct QvRules *rules,
                          uint32_t how,
                          int32_t level,
                          int64_t *time);

/// Forecasts the time until an action leaves the creature with no water, counting autodrink and the
/// drams that it carries. The time is QV_NEVER if that never happens. It is 0 if the creature has no
/// water now and would not drink on its next action.
QvStatus qv_outlook_dry(const struct QvCreature *creature, const struct QvRules *rules, uint32_t how, int64_t *time);

/// Forecasts the time until the creature's HP is full, counting the drams that it carries. The time is
/// 0 if HP is full now, and QV_NEVER if it never will be.
QvStatus qv_outlook_healed(const struct QvCreature *creature, const struct QvRules *rules, uint32_t how, int64_t *time);

/// Forecasts the drams that autodrink would use over some time, if the creature never ran out of them.
QvStatus qv_outlook_drams_drunk(const struct QvCreature *creature,
                                const struct QvRules *rules,
                                uint32_t how,
                                uint32_t time,
                                int64_t *drams);

/// Forecasts the fewest drams that the creature must carry so that no action in this time leaves it
/// with no water. The answer may be more than a creature can carry. It is QV_NEVER if no number is
/// enough, because the creature does not autodrink.
QvStatus qv_outlook_drams_needed(const struct QvCreature *creature,
                                 const struct QvRules *rules,
                                 uint32_t how,
                                 uint32_t time,
                                 int64_t *drams);

/// Forecasts the chance that the creature is still alive after some time, counting the drams that it
/// carries. The chance is from 0 to 1, and is accurate to 1e-9.
QvStatus qv_outlook_survival(const struct QvCreature *creature,
                             const struct QvRules *rules,
                             uint32_t how,
                             uint32_t time,
                             double *chance);

/// Forecasts the longest time that the creature survives with at least this chance. The chance must be
/// above 0 and at most 1. The time is 0 for a dead creature. It is QV_NEVER if the creature has that
/// chance of outliving QV_MAX_TURNS turns.
QvStatus qv_outlook_lifetime(const struct QvCreature *creature,
                             const struct QvRules *rules,
                             uint32_t how,
                             double chance,
                             int64_t *time);

/// Forecasts the time until a part grows back, assuming that the creature stays alive. All three
/// answers are 0 if the part is attached. `latest` is QV_NEVER if bad luck can last for ever. If the
/// part never regrows, `earliest` is QV_NEVER too, and `mean` is infinite.
QvStatus qv_outlook_regrowth(const struct QvCreature *creature,
                             const struct QvRules *rules,
                             uint32_t how,
                             int32_t part,
                             int64_t *earliest,
                             double *mean,
                             int64_t *latest);

/// Forecasts the chance that a part is attached after some time, assuming that the creature stays
/// alive. The chance is from 0 to 1, and is accurate to 1e-9.
QvStatus qv_outlook_back_by(const struct QvCreature *creature,
                            const struct QvRules *rules,
                            uint32_t how,
                            int32_t part,
                            uint32_t time,
                            double *chance);

/// Forecasts the shortest time by which a part has grown back with at least this chance. The chance
/// must be above 0 and at most 1. The time is QV_NEVER if that chance is never reached. The time may be
/// longer than the longest that you can ask about.
QvStatus qv_outlook_back_at(const struct QvCreature *creature,
                            const struct QvRules *rules,
                            uint32_t how,
                            int32_t part,
                            double chance,
                            int64_t *time);

/// Forecasts what qv_creature_rest would do if it had no limit on its turns. `turns` gets the length of
/// the rest. `water_milli` gets the water lost, including the water of any drams drunk. `healed` gets 1
/// if the rest ends at full HP, and 0 if it does not.
QvStatus qv_forecast_rest(const struct QvCreature *creature,
                          const struct QvRules *rules,
                          int64_t *turns,
                          int64_t *water_milli,
                          int32_t *healed);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* QUD_VITALS_H */
