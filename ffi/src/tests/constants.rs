//! The header's numbers and names are `core`'s.

use crate::{constants::*, rules::*, status::*};
use qud_vitals_core::*;
use std::ffi::{CStr, c_char};

pub fn text(pointer: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap()
}

macro_rules! assert_same {
    ($($constant:ident = $value:expr),* $(,)?) => {
        $(assert_eq!($constant as i64, $value as i64, stringify!($constant));)*
    };
}

#[test]
fn constants_match() {
    assert_same! {
        QV_MAX_PARTS = Body::MAX_PARTS, QV_MAX_ROLLS = MAX_ROLLS, QV_MAX_SAVE_SIZE = MAX_SAVE_SIZE,
        QV_PART_HEAD = Part::HEAD.0, QV_PART_FACE = Part::FACE.0, QV_PART_FEET = Part::FEET.0,
        QV_PART_RIGHT_ARM = Part::RIGHT_ARM.0, QV_PART_RIGHT_HAND = Part::RIGHT_HAND.0,
        QV_PART_LEFT_ARM = Part::LEFT_ARM.0, QV_PART_LEFT_HAND = Part::LEFT_HAND.0,
        QV_FIELD_QUICKNESS = Field::Quickness, QV_FIELD_TOUGHNESS = Field::Toughness,
        QV_FIELD_WILLPOWER = Field::Willpower, QV_FIELD_REGENERATION = Field::Regeneration,
        QV_FIELD_MAX_HP = Field::MaxHp, QV_FIELD_HP_CENTI = Field::HpCenti, QV_FIELD_WATER_MILLI = Field::WaterMilli,
        QV_FIELD_DRAMS = Field::Drams, QV_FIELD_AUTODRINK = Field::Autodrink, QV_FIELD_DEBUFF = Field::Debuff,
        QV_FIELD_TIMER_COUNT = Field::TimerCount, QV_FIELD_TIMER_TARGET = Field::TimerTarget,
        QV_FLAG_AMPHIBIOUS = Flags::AMPHIBIOUS.bits(), QV_FLAG_FASTING_WAY = Flags::FASTING_WAY.bits(),
        QV_FLAG_MIND_OVER_BODY = Flags::MIND_OVER_BODY.bits(), QV_FLAG_FATTY_HUMP = Flags::FATTY_HUMP.bits(),
        QV_FLAG_ASLEEP = Flags::ASLEEP.bits(), QV_FLAG_FROZEN = Flags::FROZEN.bits(), QV_FLAG_NPC = Flags::NPC.bits(),
        QV_LEVEL_DEHYDRATED = Level::Dehydrated, QV_LEVEL_PARCHED = Level::Parched, QV_LEVEL_THIRSTY = Level::Thirsty,
        QV_LEVEL_QUENCHED = Level::Quenched, QV_LEVEL_TUMESCENT = Level::Tumescent,
        QV_DEBUFF_NONE = Debuff::None, QV_DEBUFF_MINOR = Debuff::Minor, QV_DEBUFF_MAJOR = Debuff::Major,
        QV_DEATH_THIRST = Death::Thirst, QV_DEATH_DAMAGE = Death::Damage, QV_DEATH_DECAPITATION = Death::Decapitation,
        QV_EVENT_AUTODRANK = Events::AUTODRANK.bits(), QV_EVENT_OUT_OF_DRAMS = Events::OUT_OF_DRAMS.bits(),
        QV_EVENT_VOMITED = Events::VOMITED.bits(), QV_EVENT_THIRST_DAMAGE = Events::THIRST_DAMAGE.bits(),
        QV_EVENT_FULLY_HEALED = Events::FULLY_HEALED.bits(), QV_EVENT_CURED = Events::CURED.bits(),
        QV_EVENT_SEVERED = Events::SEVERED.bits(), QV_EVENT_REGROWN = Events::REGROWN.bits(),
        QV_EVENT_DIED = Events::DIED.bits(), QV_EVENT_LEVEL = Events::LEVEL.bits(), QV_EVENT_ALL = u32::MAX,
    }
    assert!(Field::ALL.iter().enumerate().all(|(number, &field)| field as usize == number));
    assert_eq!([qv_abi_version(), qv_save_version(), qv_rules_version()], [1, 1, 1]);
}

#[test]
fn every_status_is_named_after_its_constant() {
    let source = include_str!("../status.rs");
    let constants: Vec<_> =
        source.lines().filter_map(|line| line.strip_prefix("pub const QV_")?.split_once(": QvStatus = ")).collect();
    for (name, number) in &constants {
        let status = number.trim_end_matches(';').parse().unwrap();
        assert_eq!(text(qv_status_name(status)), name.to_lowercase());
        assert_ne!(text(qv_status_message(status)), "unknown");
    }
    assert_eq!((-1..200).filter(|&status| text(qv_status_name(status)) != "unknown").count(), constants.len());
    assert_eq!([QV_DEAD, i32::MIN].map(|status| text(qv_status_message(status))), ["the creature is dead", "unknown"]);
}

#[test]
fn levels_have_both_sets_of_names() {
    let names = |flags| [-1, 0, 4, 5].map(|level| text(qv_level_name(level, flags)));
    assert_eq!(names(QV_FLAG_NPC), ["unknown", "Dehydrated!", "Tumescent", "unknown"]);
    assert_eq!(names(u32::MAX), ["unknown", "Desiccated!", "Soaked", "unknown"]);
    assert_eq!(crate::text::c_text::<4>("abc"), *b"abc\0");
}
