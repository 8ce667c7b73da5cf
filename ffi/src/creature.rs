//! Making a creature, reading it and setting it.

use crate::{call::call, constants::*, rules::known_flags, status::*};
use qud_vitals_core::{Anatomy, Creature, Death, Field, Part, Parts, Rules, vocabulary::Raw};

/// A creature's numbers at one moment. The QV_FIELD_ constants say what most of them mean.
#[repr(C)]
pub struct QvView {
    pub water_milli: i32,
    /// Water rounded up, for a game that keeps whole numbers: see qv_creature_follow.
    pub water_whole: i32,
    /// A QV_LEVEL_ constant.
    pub level: i32,
    pub hp_centi: i32,
    /// HP rounded down, for the same purpose.
    pub hp_whole: i32,
    pub max_hp: i32,
    /// A QV_DEATH_ constant.
    pub death: i32,
    /// QV_FLAG_ bits.
    pub flags: u32,
    pub quickness: i32,
    pub toughness: i32,
    pub willpower: i32,
    pub regeneration: i32,
    pub drams: i32,
    pub autodrink: i32,
    pub debuff: i32,
    pub timer_count: i32,
    pub timer_target: i32,
    /// The turns left in the pause in natural healing that follows damage.
    pub heal_pause: i32,
    /// The highest part number plus one. Only qv_creature_remove leaves a lower one with no part.
    pub part_count: i32,
    /// How many parts are missing.
    pub missing_count: i32,
    /// The numbers that have a part: part n is bit n % 32 of word n / 32.
    pub parts_in_use: [u32; 2],
    /// Written as 0.
    pub reserved: [u32; 10],
}

/// One part of a body.
#[repr(C)]
pub struct QvPart {
    /// The part that it hangs from, or QV_PART_NONE.
    pub parent: i32,
    /// 1 if it is vital. A creature dies when it loses its last such part.
    pub vital: i32,
    /// 1 if it has been lost and has not come back.
    pub missing: i32,
    /// Written as 0.
    pub reserved: [u32; 5],
}

/// Makes an ordinary creature with a QV_ANATOMY_ body: Quickness 100, Toughness, Willpower and
/// HP 16, 30,000 water, autodrink at 20,000, no drams and no mutation. The seed fixes its dice.
/// Rules that would fail qv_rules_check fail here too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_init(
    creature: *mut Creature,
    rules: *const Rules,
    seed: u64,
    anatomy: i32,
) -> QvStatus {
    call(|call| {
        let (creature, rules) = (call.output(creature)?, call.valid_rules(rules)?);
        creature.write(Creature::new(rules, seed, numbered(Anatomy::ALL, anatomy)?));
        Ok(())
    })
}

/// Checks every byte of a creature, where most calls check only its first word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_check(creature: *const Creature) -> QvStatus {
    call(|call| call.valid_creature(creature).map(drop))
}

/// Reads a creature's numbers. Water above the rules' maximum reads as that maximum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_view(
    creature: *const Creature,
    rules: *const Rules,
    view: *mut QvView,
) -> QvStatus {
    call(|call| {
        let (creature, rules, view) = (call.creature(creature)?, call.rules(rules)?, call.output(view)?);
        let (parts_in_use, water) = (words_of(creature.body().in_use()), creature.water(rules));
        let (water_whole, hp_whole, level) = (water.whole(), creature.hp().whole(), rules.level(water) as i32);
        let get = |field: Field| creature.get(rules, field);
        view.write(QvView {
            water_milli: water.milli(),
            water_whole,
            level,
            hp_centi: creature.hp().centi(),
            hp_whole,
            max_hp: get(Field::MaxHp),
            death: death_number(creature.death()),
            flags: creature.flags().bits(),
            quickness: get(Field::Quickness),
            toughness: get(Field::Toughness),
            willpower: get(Field::Willpower),
            regeneration: get(Field::Regeneration),
            drams: get(Field::Drams),
            autodrink: get(Field::Autodrink),
            debuff: get(Field::Debuff),
            timer_count: get(Field::TimerCount),
            timer_target: get(Field::TimerTarget),
            heal_pause: creature.heal_pause().cast_signed(),
            part_count: creature.body().part_count() as i32,
            missing_count: creature.body().missing().len() as i32,
            parts_in_use,
            reserved: [0; 10],
        });
        Ok(())
    })
}

/// Reads one QV_FIELD_ number. Fields that QvView lacks are read only this way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_get(
    creature: *const Creature,
    rules: *const Rules,
    field: i32,
    value: *mut i32,
) -> QvStatus {
    call(|call| {
        let (creature, rules, value) = (call.creature(creature)?, call.rules(rules)?, call.output(value)?);
        value.write(creature.get(rules, numbered(Field::ALL, field)?));
        Ok(())
    })
}

/// Sets one QV_FIELD_ number, alive or dead. It raises no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_set(
    creature: *mut Creature,
    rules: *const Rules,
    field: i32,
    value: i32,
) -> QvStatus {
    call(|call| {
        let (creature, rules) = (call.creature_mut(creature)?, call.rules(rules)?);
        Ok(creature.set(rules, numbered(Field::ALL, field)?, value)?)
    })
}

/// Turns some QV_FLAG_ bits on or, if `on` is 0, off. The others stay as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_set_flags(creature: *mut Creature, flags: u32, on: i32) -> QvStatus {
    call(|call| {
        call.creature_mut(creature)?.set_flags(known_flags(flags)?, on != 0);
        Ok(())
    })
}

/// Restarts the dice from a seed, so that copies of a template each get their own luck.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_reseed(creature: *mut Creature, seed: u64) -> QvStatus {
    call(|call| {
        call.creature_mut(creature)?.reseed(seed);
        Ok(())
    })
}

/// Adds a part that hangs from `parent`, or from QV_PART_NONE, and writes its number to `part`,
/// which may be null. That is the lowest free number above the parent's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_add_part(
    creature: *mut Creature,
    parent: i32,
    vital: i32,
    part: *mut i32,
) -> QvStatus {
    call(|call| {
        let (creature, part) = (call.creature_mut(creature)?, call.optional_output(part)?);
        let added = creature.add_part((parent != QV_PART_NONE).then(|| part_of(parent)), vital != 0)?;
        if let Some(part) = part {
            part.write(added.0.into());
        }
        Ok(())
    })
}

/// Describes one part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_part(creature: *const Creature, part: i32, info: *mut QvPart) -> QvStatus {
    call(|call| {
        let (body, info, part) = (call.creature(creature)?.body(), call.output(info)?, part_of(part));
        require(body.has(part), QV_NO_SUCH_PART)?;
        info.write(QvPart {
            parent: body.parent(part).map_or(QV_PART_NONE, |parent| parent.0.into()),
            vital: body.is_vital(part).into(),
            missing: body.is_missing(part).into(),
            reserved: [0; 5],
        });
        Ok(())
    })
}

/// The missing part at a place in the queue: from 0, the oldest loss, to missing_count - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_missing(creature: *const Creature, place: i32, part: *mut i32) -> QvStatus {
    call(|call| {
        let (body, part) = (call.creature(creature)?.body(), call.output(part)?);
        part.write(body.missing().nth(place as usize).ok_or(failure(QV_OUT_OF_RANGE))?.0.into());
        Ok(())
    })
}

pub(crate) fn part_of(number: i32) -> Part {
    Part::from_raw(number)
}

pub(crate) fn words_of(parts: Parts) -> [u32; 2] {
    [parts.bits() as u32, (parts.bits() >> 32) as u32]
}

/// The one of a list, numbered from 0, that a constant names.
pub(crate) fn numbered<T: Copy>(all: &[T], number: i32) -> Result<T, Failure> {
    all.get(number as usize).copied().ok_or(failure(QV_OUT_OF_RANGE))
}

pub(crate) fn death_number(death: Option<Death>) -> i32 {
    death.map_or(QV_DEATH_NONE, |cause| cause as i32)
}
