//! The numbers of the ABI, written out because they may never change. Tests tie them to `core`.

#![cfg_attr(not(test), allow(dead_code, reason = "they are here for the header"))]

/// The ABI that this header describes. It rises when functions are added; a library whose
/// qv_abi_version() is this or higher has everything here.
pub const QV_ABI_VERSION: u32 = 1;
/// The most parts that a body holds.
pub const QV_MAX_PARTS: i32 = 64;
/// The most rolls that one action or command can ask for.
pub const QV_MAX_ROLLS: usize = 16;
/// A buffer of this many bytes holds any save, of this release or a later one.
pub const QV_MAX_SAVE_SIZE: usize = 256;
/// A forecast's answer for "never", or for "no bound".
pub const QV_NEVER: i64 = i64::MAX;

/// Seven parts, which the QV_PART_ constants name.
pub const QV_ANATOMY_HUMANOID: i32 = 0;
/// No parts: add your own with qv_creature_add_part.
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

/// Quickness, 0 to 10,000.
pub const QV_FIELD_QUICKNESS: i32 = 0;
/// Toughness, 1 to 1,000.
pub const QV_FIELD_TOUGHNESS: i32 = 1;
/// Willpower, 1 to 1,000.
pub const QV_FIELD_WILLPOWER: i32 = 2;
/// The level of Regeneration, 0 (no mutation) to 100.
pub const QV_FIELD_REGENERATION: i32 = 3;
/// The most HP, whole, 1 to 1,000,000. Changing it moves a living creature's HP by as much.
pub const QV_FIELD_MAX_HP: i32 = 4;
/// HP in hundredths, from 100 to the creature's maximum. Setting it revives the dead.
pub const QV_FIELD_HP_CENTI: i32 = 5;
/// Water in thousandths, from 0 to the rules' maximum.
pub const QV_FIELD_WATER_MILLI: i32 = 6;
/// The drams carried for autodrink, 0 to 1,000,000.
pub const QV_FIELD_DRAMS: i32 = 7;
/// The water, in whole units, at or below which it drinks a dram: 0 (never) to 1,000,000.
pub const QV_FIELD_AUTODRINK: i32 = 8;
/// A QV_DEBUFF_ constant: the mildest curable debuff that you know of.
pub const QV_FIELD_DEBUFF: i32 = 9;
/// The actions that the limb timer has counted, 0 to 1,000,000,000.
pub const QV_FIELD_TIMER_COUNT: i32 = 10;
/// The count at which the limb timer fires, 1 to 1,000,000,000.
pub const QV_FIELD_TIMER_TARGET: i32 = 11;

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

/// No water at all.
pub const QV_LEVEL_DEHYDRATED: i32 = 0;
/// Up to 10,000 units in the presets.
pub const QV_LEVEL_PARCHED: i32 = 1;
/// Up to 20,000 units in the presets.
pub const QV_LEVEL_THIRSTY: i32 = 2;
/// Up to 30,000 units in the presets.
pub const QV_LEVEL_QUENCHED: i32 = 3;
/// More than that.
pub const QV_LEVEL_TUMESCENT: i32 = 4;

/// Nothing to cure.
pub const QV_DEBUFF_NONE: i32 = 0;
/// Curable at any level of Regeneration.
pub const QV_DEBUFF_MINOR: i32 = 1;
/// Curable from the rules' cure_major_level.
pub const QV_DEBUFF_MAJOR: i32 = 2;

/// No death.
pub const QV_DEATH_NONE: i32 = 0;
/// Died of failed dehydration saves.
pub const QV_DEATH_THIRST: i32 = 1;
/// Died of damage that you dealt.
pub const QV_DEATH_DAMAGE: i32 = 2;
/// Died on losing its last vital part.
pub const QV_DEATH_DECAPITATION: i32 = 3;

/// It drank a carried dram or, if Amphibious, poured it on itself.
pub const QV_EVENT_AUTODRANK: u32 = 1;
/// That dram was its last.
pub const QV_EVENT_OUT_OF_DRAMS: u32 = 2;
/// It vomited: spawn a pool of putrescence.
pub const QV_EVENT_VOMITED: u32 = 4;
/// It failed a dehydration save.
pub const QV_EVENT_THIRST_DAMAGE: u32 = 8;
/// Its HP rose to the maximum.
pub const QV_EVENT_FULLY_HEALED: u32 = 16;
/// Regeneration cured its debuff.
pub const QV_EVENT_CURED: u32 = 32;
/// It lost the report's parts.
pub const QV_EVENT_SEVERED: u32 = 64;
/// It has the report's parts again.
pub const QV_EVENT_REGROWN: u32 = 128;
/// It died, of the report's death.
pub const QV_EVENT_DIED: u32 = 256;
/// Its thirst level changed, to the report's level.
pub const QV_EVENT_LEVEL: u32 = 512;
/// As a stop set: every kind of event, those of later releases included.
pub const QV_EVENT_ALL: u32 = u32::MAX;

/// The library's ABI version, to compare with QV_ABI_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn qv_abi_version() -> u32 {
    QV_ABI_VERSION
}

/// The save format that the library writes. It reads that one and all before it.
#[unsafe(no_mangle)]
pub extern "C" fn qv_save_version() -> u32 {
    qud_vitals_core::SAVE_VERSION
}

/// The version of the mechanics. Libraries that agree on it give the same results.
#[unsafe(no_mangle)]
pub extern "C" fn qv_rules_version() -> u32 {
    qud_vitals_core::RULES_VERSION
}
