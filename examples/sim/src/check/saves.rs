//! Saves to load: sound ones, and spoilt ones whose checksum is right.

use super::wire::hex;
use qud_vitals_core::{Creature, MAX_SAVE_SIZE};

pub fn of(creature: &Creature) -> Vec<u8> {
    creature.save(&mut [0; MAX_SAVE_SIZE]).to_vec()
}

/// A save with some bytes overwritten, and its last four made the checksum of the rest.
pub fn patched(save: &[u8], at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut save = save.to_vec();
    save[at..at + bytes.len()].copy_from_slice(bytes);
    let end = save.len() - 4;
    let checksum = crc32fast::hash(&save[..end]);
    save[end..].copy_from_slice(&checksum.to_le_bytes());
    save
}

/// The format of a save that is written in hex, unless no release will ever have that format. Release 1's vectors hold
/// 0 to be damaged and 2 and 257 to be too new, so formats are 1, and 3 to 255.
pub fn format(hex: &str) -> Option<u8> {
    let format = hex.strip_prefix("51565356")?.get(..4)?.strip_suffix("00")?;
    u8::from_str_radix(format, 16).ok().filter(|format| ![0, 2].contains(format))
}

/// The request that loads these bytes.
pub fn load(bytes: &[u8]) -> String {
    format!("load {}", hex(bytes))
}
