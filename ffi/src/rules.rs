//! The presets, tuning from text, the check, and the pure formulas.

use crate::{
    call::call,
    status::*,
    text::{c_pointer, c_texts},
};
use core::ffi::c_char;
use qud_vitals_core::{Field, Flags, Level, Rule, Rules, Water};

/// What Regeneration gives at one level. It is one row of the wiki's advancement table.
#[repr(C)]
pub struct QvMutation {
    /// The HP that is added to natural healing each turn.
    pub heal_bonus_centi: i32,
    /// The percentage by which healing then rises.
    pub heal_bonus_percent: i32,
    /// The chance each turn to cure a debuff, from 0 to 100.
    pub cure_percent: i32,
    /// 1 if major debuffs can be cured too.
    pub cures_major: i32,
    /// The chance each turn to regrow a part, from 0 to 100. It is 0 if parts regrow by the timer.
    pub regrow_percent: i32,
    /// The fewest turns between two firings of the regrowth timer. It is 0 if parts regrow by chance.
    pub timer_min: i32,
    /// The most turns between two firings of the regrowth timer. It is 0 if parts regrow by chance.
    pub timer_max: i32,
    /// The library sets these to 0.
    pub reserved: [u32; 5],
}

/// Returns the rules that the wiki's Thirst and Regeneration pages gave in 2020. To tune them, make a copy.
#[unsafe(no_mangle)]
pub extern "C" fn qv_rules_classic() -> *const Rules {
    static CLASSIC: Rules = Rules::CLASSIC;
    &CLASSIC
}

/// Returns the rules that the wiki gives since patch 2.0.201, which reworked Regeneration.
#[unsafe(no_mangle)]
pub extern "C" fn qv_rules_overhaul() -> *const Rules {
    static OVERHAUL: Rules = Rules::OVERHAUL;
    &OVERHAUL
}

/// Sets one rule value from text, such as "dram" and "2500.5".
///
/// `name` is the name of a field of QvRules, without _milli or _centi. `value` has no thousands
/// separators. Water and HP are in whole units, and only they may have a decimal point. For a switch,
/// write true or false, on or off, or 1 or 0. Case is ignored, and so is white space around either
/// string. Each string may have at most 255 bytes.
///
/// The call can fail with QV_UNKNOWN_RULE, QV_BAD_NUMBER or QV_RULE_OUT_OF_RANGE. Some values limit
/// others, so call qv_rules_check after your last change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_set(rules: *mut Rules, name: *const c_char, value: *const c_char) -> QvStatus {
    call(|call| {
        let (name, value) = (call.text(name)?, call.text(value)?);
        let rules = call.in_out(rules)?;
        require(rules.is_tagged(), QV_BAD_RULES)?;
        let rule = name.and_then(rule_named).ok_or(failure(QV_UNKNOWN_RULE))?;
        let value = value.ok_or(failure(QV_BAD_NUMBER))?;
        rules.set(rule, rule.parse(value)?);
        Ok(())
    })
}

fn rule_named(name: &[u8]) -> Option<Rule> {
    Rule::ALL.iter().copied().find(|rule| rule.name().as_bytes().eq_ignore_ascii_case(name))
}

/// Reads the `size` bytes of a tuning file, which are UTF-8 and need no NUL at the end. It writes checked
/// rules to `rules`, which need not be initialised. `vitals rules --format toml` prints a file to start from.
///
/// If the text is at fault, `rules` stays as it was, and `line` gets the number of the first bad line,
/// counting from 1. It gets 0 if no one line is at fault, as with QV_RULE_OUT_OF_ORDER, and also on
/// success. `line` may be null. A text of more than 64 KiB fails with QV_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_parse(
    rules: *mut Rules,
    text: *const c_char,
    size: usize,
    line: *mut u32,
) -> QvStatus {
    call(|call| {
        let (rules, text) = (call.output(rules)?, call.inputs(text.cast::<u8>(), size)?);
        let line = call.optional_output(line)?;
        let outcome = Rules::parse_then(text, |parsed| rules.write(*parsed));
        if let Some(line) = line {
            line.write(outcome.err().map_or(0, |(_, number)| number));
        }
        Ok(outcome.map_err(|(fault, _)| fault)?)
    })
}

/// Checks every value of rules that you have tuned. If it returns QV_RULE_OUT_OF_RANGE or
/// QV_RULE_OUT_OF_ORDER, it writes the name of the first value at fault to `culprit`, such as "dram".
/// `culprit` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_check(rules: *const Rules, culprit: *mut *const c_char) -> QvStatus {
    static NAMES: [[u8; 27]; Rule::ALL.len()] = c_texts!(Rule::ALL, |rule| rule.name());
    call(|call| {
        let (rules, culprit) = (call.rules_to_check(rules)?, call.optional_output(culprit)?);
        let verdict = rules.check();
        if let (Err(error), Some(culprit)) = (verdict, culprit) {
            culprit.write(c_pointer(NAMES.get(error.rule() as usize)));
        }
        Ok(verdict?)
    })
}

/// Computes the water that one action costs a creature with this Quickness and these QV_FLAG_ bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_water_loss(
    rules: *const Rules,
    quickness: i32,
    flags: u32,
    loss_milli: *mut i32,
) -> QvStatus {
    call(|call| {
        let (rules, loss) = (call.rules(rules)?, call.output(loss_milli)?);
        loss.write(rules.water_loss(in_range(Field::Quickness, quickness)?, known_flags(flags)?).milli());
        Ok(())
    })
}

/// Finds the thirst level for an amount of water, as a QV_LEVEL_ constant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_level(rules: *const Rules, water_milli: i32, level: *mut i32) -> QvStatus {
    call(|call| {
        let (rules, level) = (call.rules(rules)?, call.output(level)?);
        level.write(rules.level(Water::from_milli(in_range(Field::WaterMilli, water_milli)?)) as i32);
        Ok(())
    })
}

/// Computes the HP that one turn heals. `regeneration` is the level of the mutation, or 0 for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_heal_rate(
    rules: *const Rules,
    toughness: i32,
    willpower: i32,
    regeneration: i32,
    rate_centi: *mut i32,
) -> QvStatus {
    call(|call| {
        let (rules, rate) = (call.rules(rules)?, call.output(rate_centi)?);
        let (toughness, willpower) = (in_range(Field::Toughness, toughness)?, in_range(Field::Willpower, willpower)?);
        rate.write(rules.heal_rate(toughness, willpower, in_range(Field::Regeneration, regeneration)?).centi());
        Ok(())
    })
}

/// Describes what Regeneration gives at a level, including the range of its regrowth timer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_mutation(
    rules: *const Rules,
    regeneration: i32,
    mutation: *mut QvMutation,
) -> QvStatus {
    call(|call| {
        let (rules, mutation) = (call.rules(rules)?, call.output(mutation)?);
        let row = rules.mutation(in_range(Field::Regeneration, regeneration)?);
        mutation.write(QvMutation {
            heal_bonus_centi: row.heal_bonus.centi(),
            heal_bonus_percent: row.heal_bonus_percent,
            cure_percent: row.cure_percent,
            cures_major: row.cures_major.into(),
            regrow_percent: row.regrow_percent,
            timer_min: row.timer_min,
            timer_max: row.timer_max,
            reserved: [0; 5],
        });
        Ok(())
    })
}

/// Returns the modifier of an attribute: half its distance from 16, rounded down, so that 15 gives -1.
#[unsafe(no_mangle)]
pub extern "C" fn qv_modifier(score: i32) -> i32 {
    qud_vitals_core::modifier(score)
}

/// Returns the name of a QV_LEVEL_ constant for a creature with these flags. For example, "Thirsty" is
/// "Moist" for an Amphibious creature. A number that is not a level gives "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn qv_level_name(level: i32, flags: u32) -> *const c_char {
    static USUAL: [[u8; 12]; 5] = c_texts!(Level::ALL, |level| level.name(Flags::empty()));
    static AMPHIBIOUS: [[u8; 12]; 5] = c_texts!(Level::ALL, |level| level.name(Flags::AMPHIBIOUS));
    let names = if Flags::from_bits_retain(flags).contains(Flags::AMPHIBIOUS) { &AMPHIBIOUS } else { &USUAL };
    c_pointer(names.get(level as usize))
}

fn in_range(field: Field, value: i32) -> Result<i32, Failure> {
    require(field.range().contains(&value), QV_OUT_OF_RANGE).map(|()| value)
}

pub(crate) fn known_flags(bits: u32) -> Result<Flags, Failure> {
    Flags::from_bits(bits).ok_or(failure(QV_OUT_OF_RANGE))
}
