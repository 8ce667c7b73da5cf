//! Whatever loads is a creature that saves to the same bytes, plays, and can be forecast.

#![no_main]

use qud_vitals_core::{Command, Creature, Events, MAX_SAVE_SIZE, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    // A fuzzer cannot guess a checksum, so also try these bytes with a right one.
    let mut sealed = bytes[..bytes.len().saturating_sub(4)].to_vec();
    if let Some(size) = sealed.get_mut(6..8) {
        size.copy_from_slice(&(bytes.len() as u16).to_le_bytes());
        sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
        check(&sealed);
    }
});

fn check(bytes: &[u8]) {
    let Ok(loaded) = Creature::load(bytes) else { return };
    assert!(bytes.starts_with(loaded.save(&mut [0; MAX_SAVE_SIZE])));
    for rules in [Rules::CLASSIC, Rules::OVERHAUL] {
        let mut creature = loaded.clone();
        let survival = creature.forecast(&rules).unwrap().survival(100);
        assert!((0.0..=1.0).contains(&survival));
        creature.advance(&rules, 100, Events::empty());
        let _ = creature.apply(&rules, Command::RestoreLimb);
        assert_eq!(Creature::load(creature.save(&mut [0; MAX_SAVE_SIZE])), Ok(creature));
    }
}
