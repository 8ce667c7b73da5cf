//! Makes saves for a port to load. Some are valid, and some are damaged but have a correct checksum.

use super::wire::hex;
use qud_vitals_core::{Creature, MAX_SAVE_SIZE, Rules};

pub fn of(creature: &Creature) -> Vec<u8> {
    creature.save(&mut [0; MAX_SAVE_SIZE]).to_vec()
}

pub fn of_rules(rules: &Rules) -> Vec<u8> {
    rules.save(&mut [0; MAX_SAVE_SIZE]).expect("a port holds only rules that pass their check").to_vec()
}

/// Overwrites some bytes of a save, and then corrects its checksum.
pub fn patched(save: &[u8], at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut save = save.to_vec();
    save[at..at + bytes.len()].copy_from_slice(bytes);
    let end = save.len() - 4;
    let checksum = crc32fast::hash(&save[..end]);
    save[end..].copy_from_slice(&checksum.to_le_bytes());
    save
}

/// The request that loads these bytes.
pub fn load(bytes: &[u8]) -> String {
    format!("load {}", hex(bytes))
}
