//! Generated from core's tables by `cargo regenerate`. Do not edit.

#![allow(dead_code, reason = "they are here for the header")]

use crate::status::QvStatus;

/// The most parts that a body holds.
pub const QV_MAX_PARTS: i32 = 64;
/// The most rolls that one action or command can ask for.
pub const QV_MAX_ROLLS: usize = 16;
/// A buffer of this many bytes holds any save, of this release or a later one.
pub const QV_MAX_SAVE_SIZE: usize = 256;
/// The most turns that one call passes.
pub const QV_MAX_TURNS: u32 = 40000000;
/// The turns in a game hour.
pub const QV_TURNS_PER_HOUR: u32 = 50;
/// The turns in a game day.
pub const QV_TURNS_PER_DAY: u32 = 1200;
/// Seven parts: a head with a face, two arms with hands, and feet.
pub const QV_ANATOMY_HUMANOID: i32 = 0;
/// No parts: add your own.
pub const QV_ANATOMY_NONE: i32 = 1;
/// The parent of a part that hangs from no other.
pub const QV_PART_NONE: i32 = -1;
/// The humanoid's head, which is vital.
pub const QV_PART_HEAD: i32 = 0;
/// The humanoid's face, on its head.
pub const QV_PART_FACE: i32 = 1;
/// The humanoid's right arm.
pub const QV_PART_RIGHT_ARM: i32 = 2;
/// The humanoid's right hand, on that arm.
pub const QV_PART_RIGHT_HAND: i32 = 3;
/// The humanoid's left arm.
pub const QV_PART_LEFT_ARM: i32 = 4;
/// The humanoid's left hand, on that arm.
pub const QV_PART_LEFT_HAND: i32 = 5;
/// The humanoid's feet.
pub const QV_PART_FEET: i32 = 6;
/// Its speed; the quick lose more water an action.
/// 0 to 10000.
pub const QV_FIELD_QUICKNESS: i32 = 0;
/// The attribute behind its dehydration saves and half of its healing.
/// 1 to 1000.
pub const QV_FIELD_TOUGHNESS: i32 = 1;
/// The attribute behind the other half of its healing.
/// 1 to 1000.
pub const QV_FIELD_WILLPOWER: i32 = 2;
/// Its level of Regeneration; 0 without the mutation.
/// 0 to 100.
pub const QV_FIELD_REGENERATION: i32 = 3;
/// Its most HP, whole; changing it moves a living creature's HP by as much.
/// 1 to 1000000.
pub const QV_FIELD_MAX_HP: i32 = 4;
/// Its HP, up to its maximum, and 0 when dead; setting it revives the dead.
/// 100 to 100000000.
pub const QV_FIELD_HP_CENTI: i32 = 5;
/// Its water, up to the rules' maximum.
/// 0 to 1000000000.
pub const QV_FIELD_WATER_MILLI: i32 = 6;
/// The drams that it carries.
/// 0 to 1000000.
pub const QV_FIELD_DRAMS: i32 = 7;
/// The water, in whole units, at or below which it drinks a dram; 0 for never.
/// 0 to 1000000.
pub const QV_FIELD_AUTODRINK: i32 = 8;
/// The mildest curable debuff that the host knows of.
/// 0 to 2.
pub const QV_FIELD_DEBUFF: i32 = 9;
/// The turns that the limb timer has counted.
/// 0 to 1000000000.
pub const QV_FIELD_TIMER_COUNT: i32 = 10;
/// The count at which the limb timer fires; at first, the rules' timer_first.
/// 1 to 1000000000.
pub const QV_FIELD_TIMER_TARGET: i32 = 11;
/// The share of its usual water loss that it suffers, in percent.
/// 0 to 1000.
pub const QV_FIELD_THIRST_PERCENT: i32 = 12;
/// The share of its usual healing that it gets, in percent.
/// 0 to 1000.
pub const QV_FIELD_HEAL_PERCENT: i32 = 13;
/// What its turns have left over toward the next action, which costs 1,000.
/// 0 to 999.
pub const QV_FIELD_ENERGY: i32 = 14;
/// Dries out faster, and gains or loses less water in combat.
pub const QV_FLAG_AMPHIBIOUS: u32 = 1;
/// Knows Fasting Way, and so loses less water.
pub const QV_FLAG_FASTING_WAY: u32 = 2;
/// Knows Mind over Body, and so loses far less water.
pub const QV_FLAG_MIND_OVER_BODY: u32 = 4;
/// Loses a small, flat amount of water, whatever its Quickness and skills.
pub const QV_FLAG_FATTY_HUMP: u32 = 8;
/// Loses no water, takes no dehydration saves, and cannot drink.
pub const QV_FLAG_ASLEEP: u32 = 16;
/// Cannot drink.
pub const QV_FLAG_FROZEN: u32 = 32;
/// Is not the player: loses no water and takes no dehydration saves.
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
/// Any level of Regeneration can cure it.
pub const QV_DEBUFF_MINOR: i32 = 1;
/// Regeneration can cure it from the level that the rules give as cure_major_level.
pub const QV_DEBUFF_MAJOR: i32 = 2;
/// No death.
pub const QV_DEATH_NONE: i32 = 0;
/// It failed too many saving throws against dehydration.
pub const QV_DEATH_THIRST: i32 = 1;
/// It died of damage that your game dealt.
pub const QV_DEATH_DAMAGE: i32 = 2;
/// It lost its last vital part.
pub const QV_DEATH_DECAPITATION: i32 = 3;
/// It came back to life.
pub const QV_EVENT_REVIVED: u32 = 1024;
/// It drank a carried dram or, if Amphibious, poured it on itself.
pub const QV_EVENT_AUTODRANK: u32 = 1;
/// It drank its last carried dram.
pub const QV_EVENT_OUT_OF_DRAMS: u32 = 2;
/// It vomited: the host should spawn a pool of putrescence.
pub const QV_EVENT_VOMITED: u32 = 4;
/// It failed a dehydration save.
pub const QV_EVENT_THIRST_DAMAGE: u32 = 8;
/// Its HP rose to the maximum.
pub const QV_EVENT_FULLY_HEALED: u32 = 16;
/// Regeneration cured its debuff.
pub const QV_EVENT_CURED: u32 = 32;
/// It lost a part.
pub const QV_EVENT_SEVERED: u32 = 64;
/// It has a part again.
pub const QV_EVENT_REGROWN: u32 = 128;
/// It died.
pub const QV_EVENT_DIED: u32 = 256;
/// Its thirst level changed.
pub const QV_EVENT_LEVEL: u32 = 512;
/// Success.
pub const QV_OK: QvStatus = 0;
/// The creature is dead.
pub const QV_DEAD: QvStatus = 1;
/// A number is outside its range.
pub const QV_OUT_OF_RANGE: QvStatus = 2;
/// A frozen creature cannot drink.
pub const QV_FROZEN: QvStatus = 3;
/// A sleeping creature cannot drink.
pub const QV_ASLEEP: QvStatus = 4;
/// The drink would pass the maximum: warn the player, and force it if they insist.
pub const QV_WOULD_OVERFILL: QvStatus = 5;
/// The body has no such part.
pub const QV_NO_SUCH_PART: QvStatus = 6;
/// The part is missing already.
pub const QV_ALREADY_MISSING: QvStatus = 7;
/// Regeneration is strong enough to prevent the loss of a vital part.
pub const QV_PROTECTED: QvStatus = 8;
/// There is nothing to regrow.
pub const QV_NOTHING_MISSING: QvStatus = 9;
/// The part hangs from one that is missing.
pub const QV_PARENT_MISSING: QvStatus = 10;
/// The body has no room for another part.
pub const QV_TOO_MANY_PARTS: QvStatus = 11;
/// Your dice gave a result that is not on the die.
pub const QV_BAD_ROLL: QvStatus = 12;
/// Only the dead can be revived.
pub const QV_ALIVE: QvStatus = 13;
/// It carries no dram to drink.
pub const QV_NO_DRAMS: QvStatus = 14;
