//! Generated from core's tables by `cargo regenerate`. Do not edit.

#![allow(dead_code, reason = "they are here for the header")]

/// The result of a call. It is QV_OK, or the reason why the call changed nothing. Statuses 1 to 31 are
/// refusals, which can happen in normal play. Statuses 32 to 63 are about the call itself, and 64 to 95
/// are about a save. Later releases may add more.
pub type QvStatus = i32;

/// The most parts that a body can hold.
pub const QV_MAX_PARTS: i32 = 64;
/// The most rolls that one action or command can ask for.
pub const QV_MAX_ROLLS: usize = 16;
/// A buffer of this many bytes can hold any save, from this release or a later one.
pub const QV_MAX_SAVE_SIZE: usize = 256;
/// The most turns that one call can play.
pub const QV_MAX_TURNS: u32 = 40000000;
/// The number of turns in a game hour.
pub const QV_TURNS_PER_HOUR: u32 = 50;
/// The number of turns in a game day.
pub const QV_TURNS_PER_DAY: u32 = 1200;
/// A body of seven parts: a head with a face, two arms with hands, and feet.
pub const QV_ANATOMY_HUMANOID: i32 = 0;
/// A body with no parts, to which you add your own.
pub const QV_ANATOMY_NONE: i32 = 1;
/// The parent of a part that hangs from no other.
pub const QV_PART_NONE: i32 = -1;
/// The humanoid's head, which is vital.
pub const QV_PART_HEAD: i32 = 0;
/// The humanoid's face, which hangs from its head.
pub const QV_PART_FACE: i32 = 1;
/// The humanoid's right arm.
pub const QV_PART_RIGHT_ARM: i32 = 2;
/// The humanoid's right hand, which hangs from its right arm.
pub const QV_PART_RIGHT_HAND: i32 = 3;
/// The humanoid's left arm.
pub const QV_PART_LEFT_ARM: i32 = 4;
/// The humanoid's left hand, which hangs from its left arm.
pub const QV_PART_LEFT_HAND: i32 = 5;
/// The humanoid's feet.
pub const QV_PART_FEET: i32 = 6;
/// The creature's speed, where 100 is one action a turn. A quicker creature also loses more water on
/// each action.
/// The range is 0 to 10000.
pub const QV_FIELD_QUICKNESS: i32 = 0;
/// The attribute that sets the die for saving throws against dehydration. It also affects healing.
/// The range is 1 to 1000.
pub const QV_FIELD_TOUGHNESS: i32 = 1;
/// The attribute that, together with Toughness, sets the rate of healing.
/// The range is 1 to 1000.
pub const QV_FIELD_WILLPOWER: i32 = 2;
/// The creature's level of Regeneration, or 0 if it does not have the mutation.
/// The range is 0 to 100.
pub const QV_FIELD_REGENERATION: i32 = 3;
/// The creature's maximum HP, as a whole number. Changing it keeps a living creature's wound the same
/// size.
/// The range is 1 to 1000000.
pub const QV_FIELD_MAX_HP: i32 = 4;
/// The creature's HP, up to its maximum. It reads as 0 for a dead creature, and cannot then be set.
/// The range is 100 to 100000000.
pub const QV_FIELD_HP_CENTI: i32 = 5;
/// The creature's water, up to the maximum in the rules. It starts at the value that the rules give as
/// quenched.
/// The range is 0 to 1000000000.
pub const QV_FIELD_WATER_MILLI: i32 = 6;
/// The number of drams that the creature carries. A dram is one drink of water.
/// The range is 0 to 1000000.
pub const QV_FIELD_DRAMS: i32 = 7;
/// The creature drinks a dram when its water is at or below this many whole units. Set it to 0 to turn
/// autodrink off. It starts at the value that the rules give as thirsty.
/// The range is 0 to 1000000.
pub const QV_FIELD_AUTODRINK: i32 = 8;
/// The mildest curable debuff that your game has put on the creature.
/// The range is 0 to 2.
pub const QV_FIELD_DEBUFF: i32 = 9;
/// The turns that the regrowth timer has counted so far.
/// The range is 0 to 1000000000.
pub const QV_FIELD_TIMER_COUNT: i32 = 10;
/// The count at which the regrowth timer fires. It starts at the value that the rules give as
/// timer_first.
/// The range is 1 to 1000000000.
pub const QV_FIELD_TIMER_TARGET: i32 = 11;
/// Scales the creature's water loss, in percent. The usual loss is 100.
/// The range is 0 to 1000.
pub const QV_FIELD_THIRST_PERCENT: i32 = 12;
/// Scales the creature's natural healing, in percent. The usual rate is 100.
/// The range is 0 to 1000.
pub const QV_FIELD_HEAL_PERCENT: i32 = 13;
/// The energy that earlier turns have left over. One action costs 1,000 energy.
/// The range is 0 to 999.
pub const QV_FIELD_ENERGY: i32 = 14;
/// The creature dries out faster, and gains or loses less water in combat.
pub const QV_FLAG_AMPHIBIOUS: u32 = 1;
/// The creature knows Fasting Way, so it loses less water.
pub const QV_FLAG_FASTING_WAY: u32 = 2;
/// The creature knows Mind over Body, so it loses far less water.
pub const QV_FLAG_MIND_OVER_BODY: u32 = 4;
/// The creature loses a small, fixed amount of water on each action, whatever its Quickness and skills
/// are.
pub const QV_FLAG_FATTY_HUMP: u32 = 8;
/// The creature is asleep. It loses no water, makes no saving throws against dehydration, and cannot
/// drink.
pub const QV_FLAG_ASLEEP: u32 = 16;
/// The creature is frozen, so it cannot drink.
pub const QV_FLAG_FROZEN: u32 = 32;
/// The creature is not the player. It loses no water, makes no saving throws against dehydration, and
/// heals even with no water.
pub const QV_FLAG_NPC: u32 = 64;
/// The creature has no water at all.
pub const QV_LEVEL_DEHYDRATED: i32 = 0;
/// The creature has up to 10,000 water, under the preset rules.
pub const QV_LEVEL_PARCHED: i32 = 1;
/// The creature has up to 20,000 water, under the preset rules.
pub const QV_LEVEL_THIRSTY: i32 = 2;
/// The creature has up to 30,000 water, under the preset rules.
pub const QV_LEVEL_QUENCHED: i32 = 3;
/// The creature has more water than a Quenched one can.
pub const QV_LEVEL_TUMESCENT: i32 = 4;
/// There is nothing to cure.
pub const QV_DEBUFF_NONE: i32 = 0;
/// Any level of Regeneration can cure a minor debuff.
pub const QV_DEBUFF_MINOR: i32 = 1;
/// Regeneration can cure a major debuff from the level that the rules give as cure_major_level.
pub const QV_DEBUFF_MAJOR: i32 = 2;
/// The creature has not died.
pub const QV_DEATH_NONE: i32 = 0;
/// The creature failed too many saving throws against dehydration.
pub const QV_DEATH_THIRST: i32 = 1;
/// The creature died of damage that your game dealt.
pub const QV_DEATH_DAMAGE: i32 = 2;
/// The creature lost its last vital part.
pub const QV_DEATH_DECAPITATION: i32 = 3;
/// The creature came back to life.
pub const QV_EVENT_REVIVED: u32 = 1024;
/// The creature drank a carried dram by autodrink. An Amphibious creature pours the dram on itself
/// instead.
pub const QV_EVENT_AUTODRANK: u32 = 1;
/// The creature used its last carried dram.
pub const QV_EVENT_OUT_OF_DRAMS: u32 = 2;
/// The creature vomited. Your game should spawn a pool of putrescence.
pub const QV_EVENT_VOMITED: u32 = 4;
/// The creature failed a saving throw against dehydration.
pub const QV_EVENT_THIRST_DAMAGE: u32 = 8;
/// The creature's HP rose to its maximum.
pub const QV_EVENT_FULLY_HEALED: u32 = 16;
/// Regeneration cured the creature's debuff.
pub const QV_EVENT_CURED: u32 = 32;
/// The creature lost a part.
pub const QV_EVENT_SEVERED: u32 = 64;
/// A missing part grew back.
pub const QV_EVENT_REGROWN: u32 = 128;
/// The creature died.
pub const QV_EVENT_DIED: u32 = 256;
/// The creature's thirst level changed.
pub const QV_EVENT_LEVEL: u32 = 512;
/// The call succeeded.
pub const QV_OK: QvStatus = 0;
/// The creature is dead.
pub const QV_DEAD: QvStatus = 1;
/// A number is outside its range.
pub const QV_OUT_OF_RANGE: QvStatus = 2;
/// A frozen creature cannot drink.
pub const QV_FROZEN: QvStatus = 3;
/// A sleeping creature cannot drink.
pub const QV_ASLEEP: QvStatus = 4;
/// The drink would overfill the creature. Warn the player, and force the drink if they insist.
pub const QV_WOULD_OVERFILL: QvStatus = 5;
/// The body has no such part.
pub const QV_NO_SUCH_PART: QvStatus = 6;
/// The part is already missing.
pub const QV_ALREADY_MISSING: QvStatus = 7;
/// Regeneration is strong enough to prevent the loss of a vital part.
pub const QV_PROTECTED: QvStatus = 8;
/// There is nothing to regrow.
pub const QV_NOTHING_MISSING: QvStatus = 9;
/// The part hangs from another part that is missing.
pub const QV_PARENT_MISSING: QvStatus = 10;
/// The body has no room for another part.
pub const QV_TOO_MANY_PARTS: QvStatus = 11;
/// Your dice gave a result that is not on the die.
pub const QV_BAD_ROLL: QvStatus = 12;
/// The creature is alive, so it cannot be revived.
pub const QV_ALIVE: QvStatus = 13;
/// The creature carries no dram to drink.
pub const QV_NO_DRAMS: QvStatus = 14;
