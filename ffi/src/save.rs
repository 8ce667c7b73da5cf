//! Saves and fingerprints.

use crate::{
    call::{Call, call},
    status::*,
};
use qud_vitals_core::{Creature, MAX_SAVE_SIZE, Rules};

/// Writes a creature, dice included, as bytes that any platform and any later release can load,
/// and how many they are to `size`. The rules are not saved. A creature that would fail
/// qv_creature_check fails here too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_save(
    creature: *const Creature,
    bytes: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> QvStatus {
    call(|call| {
        let mut buffer = [0; MAX_SAVE_SIZE];
        let save = call.valid_creature(creature)?.save(&mut buffer);
        hand_over(call, save, bytes, capacity, size)
    })
}

/// Reads a save into `creature`, which need not be initialised. A save states its own length, so
/// you may pass a whole slot of storage: bytes after its end are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_load(creature: *mut Creature, bytes: *const u8, size: usize) -> QvStatus {
    call(|call| {
        let (creature, bytes) = (call.output(creature)?, call.inputs(bytes, size.min(MAX_SAVE_SIZE))?);
        Ok(Creature::load_then(bytes, |loaded| creature.write(loaded))?)
    })
}

/// A number that is equal for equal creatures on every platform, and almost surely differs
/// otherwise, for peers in a lockstep game to compare. A CRC-32 of the save would not do: a save
/// ends in its own, which makes that a constant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_fingerprint(creature: *const Creature, fingerprint: *mut u64) -> QvStatus {
    call(|call| {
        let creature = call.valid_creature(creature)?;
        call.output(fingerprint)?.write(creature.fingerprint());
        Ok(())
    })
}

/// Writes rules as qv_creature_save writes a creature. Rules that would fail qv_rules_check fail
/// here too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_save(
    rules: *const Rules,
    bytes: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> QvStatus {
    call(|call| {
        let mut buffer = [0; MAX_SAVE_SIZE];
        let save = call.rules_to_check(rules)?.save(&mut buffer)?;
        hand_over(call, save, bytes, capacity, size)
    })
}

/// Reads and checks saved rules, as qv_creature_load does a creature.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_load(rules: *mut Rules, bytes: *const u8, size: usize) -> QvStatus {
    call(|call| {
        let (rules, bytes) = (call.output(rules)?, call.inputs(bytes, size.min(MAX_SAVE_SIZE))?);
        Ok(Rules::load(bytes).map(|loaded| rules.write(loaded))?)
    })
}

/// The same as qv_creature_fingerprint, for rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_fingerprint(rules: *const Rules, fingerprint: *mut u64) -> QvStatus {
    call(|call| {
        let rules = call.valid_rules(rules)?;
        call.output(fingerprint)?.write(rules.fingerprint());
        Ok(())
    })
}

unsafe fn hand_over(
    call: &mut Call,
    save: &[u8],
    bytes: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> Result<(), Failure> {
    let (bytes, size) = (call.outputs(bytes, capacity.min(MAX_SAVE_SIZE))?, call.output(size)?);
    require(save.len() <= bytes.len(), QV_BUFFER_TOO_SMALL)?;
    for (slot, &byte) in bytes.iter_mut().zip(save) {
        slot.write(byte);
    }
    size.write(save.len());
    Ok(())
}
