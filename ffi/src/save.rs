//! Saves and fingerprints.

use crate::{
    call::{Call, call},
    status::*,
};
use qud_vitals_core::{Creature, MAX_SAVE_SIZE, Rules};

/// Saves a creature and its dice as bytes that any platform and any later release can load. The number
/// of bytes is written to `size`. A capacity of QV_MAX_SAVE_SIZE is always enough. The rules are not
/// saved. The call fails if the creature would fail qv_creature_check.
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

/// Reads a save into `creature`, which need not be initialised. A save states its own length and any
/// later bytes are ignored, so you may pass a whole slot of storage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_load(creature: *mut Creature, bytes: *const u8, size: usize) -> QvStatus {
    call(|call| {
        let (creature, bytes) = (call.output(creature)?, call.inputs(bytes, size.min(MAX_SAVE_SIZE))?);
        Ok(Creature::load_then(bytes, |loaded| creature.write(loaded))?)
    })
}

/// Computes a hash of the creature, which peers in a lockstep game can compare. Equal creatures have
/// the same fingerprint on every platform, and different creatures almost surely do not. Do not use a
/// CRC-32 of the save for this. A save ends in its own CRC-32, so every whole save has the same one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_fingerprint(creature: *const Creature, fingerprint: *mut u64) -> QvStatus {
    call(|call| {
        let creature = call.valid_creature(creature)?;
        call.output(fingerprint)?.write(creature.fingerprint());
        Ok(())
    })
}

/// Saves rules in the same way that qv_creature_save saves a creature. The call fails if the rules
/// would fail qv_rules_check.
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

/// Reads saved rules into `rules` and checks them. As with qv_creature_load, bytes after the save are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_rules_load(rules: *mut Rules, bytes: *const u8, size: usize) -> QvStatus {
    call(|call| {
        let (rules, bytes) = (call.output(rules)?, call.inputs(bytes, size.min(MAX_SAVE_SIZE))?);
        Ok(Rules::load(bytes).map(|loaded| rules.write(loaded))?)
    })
}

/// Computes a hash of the rules, which peers in a lockstep game can compare. See qv_creature_fingerprint.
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
