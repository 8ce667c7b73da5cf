//! The fixtures were packed from docs/saves.md by a separate program. They must load for good.

use crate::*;

const NEW: &[u8] = include_bytes!("../saves/1-new.sav");
const WOUNDED: &[u8] = include_bytes!("../saves/1-wounded.sav");
const LARGEST: &[u8] = include_bytes!("../saves/1-dead-64-parts.sav");

pub fn save(creature: &Creature) -> Vec<u8> {
    creature.save(&mut [0xAA; MAX_SAVE_SIZE]).into()
}

/// A save with some bytes replaced, and its length and checksum made right again.
fn forged(original: &[u8], offset: usize, replacement: &[u8]) -> Result<Creature, LoadError> {
    let mut bytes = original[..original.len() - 4].to_vec();
    bytes.splice(offset..bytes.len().min(offset + replacement.len()), replacement.iter().copied());
    let size = bytes.len() as u16 + 4;
    bytes[6..8].copy_from_slice(&size.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Creature::load(&bytes)
}

#[test]
fn format_1_opens_whole() {
    assert_eq!(Creature::load(NEW), Ok(Creature::new(&CLASSIC, 0, Anatomy::Humanoid)));

    let mut game = Game { rules: CLASSIC, creature: Creature::load(WOUNDED).unwrap() };
    let fields = [130, 22, 19, 5, 40, 3_050, 12_345_678, 9, 15_000, 2, 4_999, 5_000];
    assert!(Field::ALL.iter().zip(fields).all(|(&field, value)| game.get(field) == value));
    assert_eq!(game.creature.flags(), Flags::AMPHIBIOUS | Flags::FASTING_WAY | Flags::MIND_OVER_BODY);
    assert_eq!((game.creature.heal_pause(), game.creature.body().parent(Part(8))), (5, Some(Part(7))));
    assert_eq!(game.missing(), [5, 8, 4].map(Part));
    assert_eq!(game.act(), [Event::Autodrank, Event::Regrown(Part(8)), Event::Level(Level::Quenched)]);
    assert_eq!(game.get(Field::TimerTarget), 8_392);

    let largest = Creature::load(LARGEST).unwrap();
    assert_eq!((largest.death(), largest.body().missing().len()), (Some(Death::Decapitation), 64));
}

#[test]
fn a_generator_with_only_a_middle_word_is_not_mistaken_for_an_empty_one() {
    for offset in [4, 8] {
        let mut words = [0; 16];
        words[offset] = 1;
        // With x and w at 0 the next output is 0, which rolls a 1.
        let game = Game { rules: CLASSIC, creature: forged(NEW, 68, &words).unwrap() };
        assert_eq!(game.after(Command::HitThistle).water(), Water::new(29_999));
    }
}

#[test]
fn we_write_the_documented_bytes() {
    for bytes in [NEW, WOUNDED, LARGEST] {
        assert_eq!(save(&Creature::load(bytes).unwrap()), bytes);
    }
    assert_eq!((NEW.len(), LARGEST.len()), (97, 218));
}

#[test]
fn an_arm_saved_at_action_4_999_regrows_on_the_next() {
    let mut game =
        game(CLASSIC).with(Field::Regeneration, 1).with(Field::Drams, 99).after(Command::Sever(Part::LEFT_ARM));
    assert!(!game.wait(4_999).events.contains(Events::REGROWN));
    game.creature = Creature::load(&save(&game.creature)).unwrap();
    assert!(game.act().contains(&Event::Regrown(Part::LEFT_ARM)));
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused() {
    for bytes in [NEW, WOUNDED, LARGEST] {
        for length in 0..bytes.len() {
            assert_eq!(Creature::load(&bytes[..length]), Err(LoadError::Truncated));
        }
        for bit in 0..8 * bytes.len() {
            // In a longer slot, so that a flipped length finds bytes to read.
            let mut slot = [bytes, &[0xFF; 300]].concat();
            slot[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(Creature::load(&slot), Err(if bit < 32 { LoadError::NotASave } else { LoadError::Damaged }));
            assert!(Creature::load(&slot[..bytes.len()]).is_err());
        }
    }
}

#[test]
fn blank_storage_is_not_a_save_and_padding_is_ignored() {
    for filler in [0, 0xFF] {
        assert_eq!(Creature::load(&[filler; 256]), Err(LoadError::NotASave));
        assert_eq!(Creature::load(&[NEW, &[filler; 999]].concat()), Creature::load(NEW));
    }
}

#[test]
fn a_sound_save_of_a_later_format_is_called_newer() {
    assert_eq!(forged(NEW, 4, &[1]), Creature::load(NEW));
    assert_eq!([[2, 0], [1, 1]].map(|version| forged(NEW, 4, &version)), [const { Err(LoadError::NewerVersion) }; 2]);
    assert_eq!(forged(NEW, 4, &[2; MAX_SAVE_SIZE - 8]), Err(LoadError::NewerVersion));
    assert_eq!(forged(NEW, 4, &[2; MAX_SAVE_SIZE - 7]), Err(LoadError::Damaged));
    assert_eq!(forged(NEW, 4, &[0]), Err(LoadError::Damaged));
}

#[test]
fn an_impossible_creature_is_refused_under_a_good_checksum() {
    let word = |value: i32| value.to_le_bytes().to_vec();
    let too_many_parts = [vec![65, 0], vec![0; 65]].concat();
    for (why, original, offset, bytes) in [
        ("quickness", NEW, 8, word(10_001)),
        ("hp below 1", NEW, 28, word(99)),
        ("hp above max", NEW, 28, word(1_601)),
        ("dead with hp", NEW, 64, word(1)),
        ("alive with none", LARGEST, 64, word(0)),
        ("negative water", NEW, 32, word(-1)),
        ("timer target", NEW, 52, word(0)),
        ("unknown flag", NEW, 56, word(128)),
        ("pause", NEW, 60, word(1_000_001)),
        ("unknown death", NEW, 64, word(4)),
        ("unknown death, no hp", LARGEST, 64, word(4)),
        ("zero generator", NEW, 68, vec![0; 16]),
        ("part count", NEW, 84, vec![8]),
        ("65 parts", NEW, 84, too_many_parts),
        ("missing count", NEW, 85, vec![1]),
        ("own parent", NEW, 87, vec![2]),
        ("extra byte", NEW, 93, vec![6]),
        ("missing twice", WOUNDED, 96, vec![5]),
        ("missing and unknown", WOUNDED, 96, vec![9]),
        ("a hand with no arm", WOUNDED, 95, vec![6]),
        ("no contents", &NEW[..40], 8, vec![]),
    ] {
        assert_eq!(forged(original, offset, &bytes), Err(LoadError::Damaged), "{why}");
    }
    assert!(forged(NEW, 60, &word(1_000_000)).is_ok());
    assert!(forged(NEW, 68, &[0; 12]).is_ok());
}
