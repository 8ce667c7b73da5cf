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

/// The protocol's word for the format of a save that is written in hex. It gives `None` for a format
/// that no release will ever have. Release 1's vectors treat format 0 as damaged, and format 257 and a
/// creature's format 2 as too new.
pub fn format(hex: &str) -> Option<String> {
    let number = |hex: &str| u8::from_str_radix(hex.get(..4)?.strip_suffix("00")?, 16).ok();
    match hex.split_at_checked(8)? {
        ("51565356", rest) => number(rest).filter(|&n| n != 0 && n != 2).map(|n| format!("format_{n}")),
        ("5156524c", rest) => number(rest).filter(|&n| n != 0).map(|n| format!("rules_format_{n}")),
        _ => None,
    }
}

/// The request that loads these bytes.
pub fn load(bytes: &[u8]) -> String {
    format!("load {}", hex(bytes))
}
