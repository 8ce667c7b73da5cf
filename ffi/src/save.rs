//! Saving and loading.

use crate::{call::call, status::*};
use qud_vitals_core::{Creature, MAX_SAVE_SIZE};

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
        let creature = call.valid_creature(creature)?;
        let (bytes, size) = (call.outputs(bytes, capacity.min(MAX_SAVE_SIZE))?, call.output(size)?);
        let mut buffer = [0; MAX_SAVE_SIZE];
        let save = creature.save(&mut buffer);
        require(save.len() <= bytes.len(), QV_BUFFER_TOO_SMALL)?;
        for (slot, &byte) in bytes.iter_mut().zip(save) {
            slot.write(byte);
        }
        size.write(save.len());
        Ok(())
    })
}

/// Reads a save into `creature`, which need not be initialised. A save states its own length, so
/// you may pass a whole slot of storage: bytes after its end are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn qv_creature_load(creature: *mut Creature, bytes: *const u8, size: usize) -> QvStatus {
    call(|call| {
        let (creature, bytes) = (call.output(creature)?, call.inputs(bytes, size.min(MAX_SAVE_SIZE))?);
        // Not `write(load(bytes)?)`, whose extra copy would cost firmware 256 bytes of stack.
        Ok(Creature::load(bytes).map(|loaded| _ = creature.write(loaded))?)
    })
}
