//! Making a creature, reading it and setting it.

use crate::{call::call, constants::*, rules::known_flags, status::*};
use qud_vitals_core::{Anatomy, Creature, Death, Field, Part, Parts, Rules, vocabulary::Raw};

/// A snapshot of a creature's numbers. The comments on the QV_FIELD_ constants explain most of them.
#[repr(C)]
pub struct QvView {
    pub water_milli: i32,
    /// The water rounded up to whole units, for a game that has no fractions. See qv_creature_follow.
    pub water_whole: i32,
    /// The thirst level, as a QV_LEVEL_ constant.
    pub level: i32,
    pub hp_centi: i32,
    /// The HP rounded down to a whole number, for a game that has no fractions.
    pub hp_whole: i32,
    pub max_hp: i32,
    /// What killed the creature, as a QV_DEATH_ constant. It is QV_DEATH_NONE if the creature is alive.
    pub death: i32,
    /// The creature's traits and conditions, as QV_FLAG_ bits.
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
    /// Damage can pause natural healing. This is the number of turns left in that pause.
    pub heal_pause: i32,
    /// The highest part number plus one. Every lower number has a part, unless qv_creature_remove left a gap.
    pub part_count: i32,
    /// How many parts are missing.
    pub missing_count: i32,
    /// Which numbers have a part. Part n is bit n % 32 of word n / 32.
    pub parts_in_use: [u32; 2],
    /// The library sets these to 0.
    pub reserved: [u32; 10],
}

/// A description of one part of a body.
#[repr(C)]
pub struct QvPart {
    /// The part that this part hangs from, or QV_PART_NONE.
    pub parent: i32,
    /// 1 if the part is vital. A creature dies when it loses its last vital part.
    pub vital: i32,
    /// 1 if the part has been lost and has not grown back.
    pub missing: i32,
    /// The library sets these to 0.
    pub reserved: [u32; 5],
}

/// Makes an ordinary creature. It has Quickness 100, and its Toughness, Willpower and HP are all 16. It
/// has no drams and no Regeneration. It has the most water that counts as Quenched, and autodrinks when
/// it becomes Thirsty.
///
/// `seed` decides every roll of its dice, and `anatomy` is a QV_ANATOMY_ constant. The call fails if
/// the rules would fail qv_rules_check.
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

/// Checks every byte of a creature. Most other calls check only its first word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_check(creature: *const Creature) -> QvStatus {
    call(|call| call.valid_creature(creature).map(drop))
}

/// Reads a creature's numbers. If it has more water than the rules allow, the view shows their maximum.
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

/// Reads the number that a QV_FIELD_ constant names. This is the only way to read a field that QvView does not have.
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

/// Sets the number that a QV_FIELD_ constant names. It raises no event. Setting the HP of a dead
/// creature fails with QV_DEAD, since qv_creature_revive is the way back.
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

/// Turns some QV_FLAG_ bits on, or turns them off if `on` is 0. The other flags stay as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_set_flags(creature: *mut Creature, flags: u32, on: i32) -> QvStatus {
    call(|call| {
        call.creature_mut(creature)?.set_flags(known_flags(flags)?, on != 0);
        Ok(())
    })
}

/// Restarts the creature's dice from a seed. Use this on copies of a template, so that they do not all roll alike.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_reseed(creature: *mut Creature, seed: u64) -> QvStatus {
    call(|call| {
        call.creature_mut(creature)?.reseed(seed);
        Ok(())
    })
}

/// Adds a part that hangs from `parent`, which may be QV_PART_NONE. The new part takes the lowest free
/// number above its parent's. That number is written to `part`, unless `part` is null.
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

/// Reads one entry of the queue of missing parts. `place` runs from 0, for the oldest loss, to the
/// missing_count of QvView minus 1.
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

/// The item of a list that a constant names, counting from 0.
pub(crate) fn numbered<T: Copy>(all: &[T], number: i32) -> Result<T, Failure> {
    all.get(number as usize).copied().ok_or(failure(QV_OUT_OF_RANGE))
}

pub(crate) fn death_number(death: Option<Death>) -> i32 {
    death.map_or(QV_DEATH_NONE, |cause| cause as i32)
}
