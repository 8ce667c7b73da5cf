//! Checks that anything which loads can be played, and saves again to the same bytes or to an older format.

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
    const FORMAT: usize = 4;
    let mut buffer = [0; MAX_SAVE_SIZE];
    if let Ok(rules) = Rules::load(bytes) {
        assert!(bytes.starts_with(rules.save(&mut buffer).unwrap()));
        play(Creature::default(), &rules);
    }
    if let Ok(creature) = Creature::load(bytes) {
        let save = creature.save(&mut buffer);
        assert!(bytes.starts_with(save) || save[FORMAT] < bytes[FORMAT]);
        play(creature.clone(), &Rules::CLASSIC);
        play(creature, &Rules::OVERHAUL);
    }
}

fn play(mut creature: Creature, rules: &Rules) {
    let survival = creature.forecast(rules).unwrap().in_turns().survival(100).unwrap().value();
    assert!((0.0..=1.0).contains(&survival));
    let _ = creature.turn(rules);
    creature.pass(rules, 100, Events::empty()).unwrap();
    let _ = creature.apply(rules, Command::RestoreLimb);
    assert_eq!(Creature::load(creature.save(&mut [0; MAX_SAVE_SIZE])), Ok(creature));
}
