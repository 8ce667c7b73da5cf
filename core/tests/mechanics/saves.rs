//! The fixtures were packed from docs/reference/saves.md by a separate program. They must load for good.

use crate::*;
use std::collections::BTreeSet;

const NEW: &[u8] = include_bytes!("../saves/1-new.sav");
const WOUNDED: &[u8] = include_bytes!("../saves/1-wounded.sav");
const LARGEST: &[u8] = include_bytes!("../saves/1-dead-64-parts.sav");
const HASTED: &[u8] = include_bytes!("../saves/3-hasted-with-a-gap.sav");
const LARGEST_3: &[u8] = include_bytes!("../saves/3-dead-64-parts.sav");
const STRIPPED: &[u8] = include_bytes!("../saves/4-hidden-wound.sav");
const SMALL_SIPS: &[u8] = include_bytes!("../saves/rules-1-small-sips.sav");
const CREATURES: [&[u8]; 6] = [NEW, WOUNDED, LARGEST, HASTED, LARGEST_3, STRIPPED];

pub fn save(creature: &Creature) -> Vec<u8> {
    creature.save(&mut [0xAA; MAX_SAVE_SIZE]).into()
}

/// A save with some bytes replaced, and its length and checksum made right again.
fn forge(original: &[u8], offset: usize, replacement: &[u8]) -> Vec<u8> {
    let mut bytes = original[..original.len() - 4].to_vec();
    bytes.splice(offset..bytes.len().min(offset + replacement.len()), replacement.iter().copied());
    let size = bytes.len() as u16 + 4;
    bytes[6..8].copy_from_slice(&size.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn forged(original: &[u8], offset: usize, replacement: &[u8]) -> Result<Creature, LoadError> {
    Creature::load(&forge(original, offset, replacement))
}

#[test]
fn format_1_opens_whole() {
    assert_eq!(Creature::load(NEW), Ok(Creature::new(&CLASSIC, 0, Anatomy::Humanoid)));

    let mut game = Game { rules: CLASSIC, creature: Creature::load(WOUNDED).unwrap() };
    let fields = [130, 22, 19, 5, 40, 3_050, 12_345_678, 9, 15_000, 2, 4_999, 5_000, 100, 100, 0];
    assert!(Field::ALL.iter().zip(fields).all(|(&field, value)| game.get(field) == value));
    assert_eq!(game.creature.flags(), Flags::AMPHIBIOUS | Flags::FASTING_WAY | Flags::MIND_OVER_BODY);
    assert_eq!((game.creature.heal_pause(), game.creature.body().parent(Part(8))), (5, Some(Part(7))));
    assert_eq!(game.missing(), [5, 8, 4].map(Part));
    assert_eq!(game.turn(), [Event::Autodrank, Event::Regrown(Part(8)), Event::Level(Level::Quenched)]);
    assert_eq!(game.get(Field::TimerTarget), 8_392);

    let largest = Creature::load(LARGEST).unwrap();
    assert_eq!((largest.death(), largest.body().missing().len()), (Some(Death::Decapitation), 64));
}

#[test]
fn format_3_opens_whole() {
    let game = Game { rules: CLASSIC, creature: Creature::load(HASTED).unwrap() };
    let fields = [137, 20, 18, 3, 30, 2_150, 25_000_500, 4, 20_000, 1, 10, 700, 250, 40, 629];
    assert!(Field::ALL.iter().zip(fields).all(|(&field, value)| game.get(field) == value));
    assert!(game.creature.body().parts().eq([0, 1, 4, 5, 6].map(Part)));
    assert_eq!((game.missing(), game.creature.heal_pause()), (vec![Part::LEFT_HAND], 3));
    assert_eq!(Creature::load(LARGEST_3).unwrap().body().missing().len(), 64);
}

#[test]
fn format_4_opens_whole() {
    let game = Game { rules: CLASSIC, creature: Creature::load(STRIPPED).unwrap() };
    let fields = [137, 20, 18, 3, 30, 100, 25_000_500, 4, 20_000, 1, 10, 700, 250, 40, 629];
    assert!(Field::ALL.iter().zip(fields).all(|(&field, value)| game.get(field) == value));
    // It hides 18.5 HP of its wound.
    assert_eq!([48, 49].map(|most| game.clone().with(Field::MaxHp, most).hp()), [100, 150]);
}

#[test]
fn a_save_takes_the_oldest_format_that_holds_it() {
    let format = |game: Game| save(&game.creature)[4];
    let removed = |part| game(CLASSIC).after(Command::Remove(part));
    assert_eq!([removed(Part::FEET), removed(Part::FACE)].map(format), [1, 3]);
    for field in [Field::ThirstPercent, Field::HealPercent, Field::Energy] {
        let changed = game(CLASSIC).with(field, 1);
        assert_eq!([changed.clone(), changed.with(field, field.initial())].map(format), [3, 1]);
    }
    let hurt = game(CLASSIC).with(Field::HpCenti, 200);
    let lowered = |most| hurt.clone().with(Field::MaxHp, most);
    assert_eq!([lowered(15), lowered(14), lowered(14).with(Field::MaxHp, 15)].map(format), [1, 4, 1]);
}

#[test]
fn every_format_that_we_write_has_a_version_and_a_fixture() {
    let changed = |&field: &Field| {
        let (least, most) = field.range().into_inner();
        game(CLASSIC).with(field, if field.initial() == least { most } else { least })
    };
    let format = |bytes: &[u8]| u32::from(u16::from_le_bytes([bytes[4], bytes[5]]));
    let hides_a_wound = game(CLASSIC).with(Field::HpCenti, 100).with(Field::MaxHp, 1);
    let written: BTreeSet<_> =
        Field::ALL.iter().map(changed).chain([hides_a_wound]).map(|game| format(&save(&game.creature))).collect();
    assert_eq!(
        written.last(),
        Some(&SAVE_VERSION),
        "Set SAVE_VERSION, in core/src/save/creature.rs, to the newest format that `save` writes."
    );
    assert_eq!(
        written,
        CREATURES.map(format).into(),
        "Each save format needs a fixture. Put one in core/tests/saves, and add it to CREATURES in this file."
    );
}

#[test]
fn rules_travel_in_the_documented_bytes() {
    let rules = tuned(OVERHAUL, &[(Rule::Dram, 5_000_000), (Rule::MutationCost, 0)]);
    assert_eq!(Rules::load(&[SMALL_SIPS, &[0xFF; 99]].concat()), Ok(rules));
    assert_eq!(rules.save(&mut [0xAA; MAX_SAVE_SIZE]), Ok(SMALL_SIPS));
}

#[test]
fn bad_rules_are_neither_saved_nor_loaded() {
    let bad = tuned(CLASSIC, &[(Rule::LossDivisor, 0)]);
    assert_eq!(bad.save(&mut [0; MAX_SAVE_SIZE]), Err(RuleError::OutOfRange(Rule::LossDivisor)));
    let past_the_last = 8 + 4 * Rule::ALL.len();
    for (bytes, error) in [
        (forge(SMALL_SIPS, 8 + 4 * Rule::LossDivisor as usize, &[0]), LoadError::Damaged),
        (forge(SMALL_SIPS, 8 + 4 * Rule::Parched as usize, &20_000_000_i32.to_le_bytes()), LoadError::Damaged),
        (forge(&SMALL_SIPS[..180], 8, &[]), LoadError::Damaged),
        (forge(SMALL_SIPS, 180, &[1]), LoadError::Damaged),
        (forge(SMALL_SIPS, 180, &vec![1; past_the_last + 4 - 180]), LoadError::NewerVersion),
        (forge(SMALL_SIPS, 4, &[2]), LoadError::NewerVersion),
        (SMALL_SIPS[..183].into(), LoadError::Truncated),
        (NEW.into(), LoadError::NotASave),
    ] {
        assert_eq!(Rules::load(&bytes), Err(error));
    }
    assert_eq!(Creature::load(SMALL_SIPS), Err(LoadError::NotASave));
}

#[test]
fn a_fingerprint_is_the_fnv_1a_of_the_save() {
    assert_eq!(
        [NEW, HASTED].map(|bytes| Creature::load(bytes).unwrap().fingerprint()),
        [0x6644_CF66_B9B9_B2F8, 0x7439_8226_51AD_C5D4]
    );
    assert_eq!(Rules::load(SMALL_SIPS).unwrap().fingerprint(), 0xAC89_A7EA_760A_6FF8);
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
    for bytes in CREATURES {
        assert_eq!(save(&Creature::load(bytes).unwrap()), bytes);
    }
}

#[test]
fn an_arm_saved_at_turn_4_999_regrows_on_the_next() {
    let mut game =
        game(CLASSIC).with(Field::Regeneration, 1).with(Field::Drams, 99).after(Command::Sever(Part::LEFT_ARM));
    assert!(!game.pass(4_999).events.contains(Events::REGROWN));
    game.creature = Creature::load(&save(&game.creature)).unwrap();
    assert!(game.turn().contains(&Event::Regrown(Part::LEFT_ARM)));
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused() {
    for bytes in CREATURES {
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
    assert_eq!(
        [[2, 0], [5, 0], [1, 1]].map(|version| forged(NEW, 4, &version)),
        [const { Err(LoadError::NewerVersion) }; 3]
    );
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
        ("a gap in format 1", NEW, 89, vec![127]),
        ("format 3 without its fields", NEW, 4, vec![3]),
        ("format 1 with them", HASTED, 4, vec![1]),
        ("a gap at the end", HASTED, 92, vec![127]),
        ("a vital gap", HASTED, 88, vec![255]),
        ("a gap as a parent", HASTED, 91, vec![3]),
        ("a missing gap", HASTED, 93, vec![2]),
        ("thirst percent", HASTED, 94, word(1_001)),
        ("energy", HASTED, 102, word(1_000)),
        ("format 4 without its hidden wound", HASTED, 4, vec![4]),
        ("a negative hidden wound", STRIPPED, 106, word(-1)),
        ("more hidden than any maximum gives", STRIPPED, 106, word(99_997_001)),
        ("dead with a hidden wound", &forge(STRIPPED, 28, &word(0)), 64, word(1)),
        ("no contents", &NEW[..40], 8, vec![]),
    ] {
        assert_eq!(forged(original, offset, &bytes), Err(LoadError::Damaged), "{why}");
    }
    assert!(forged(NEW, 60, &word(1_000_000)).is_ok());
    assert!(forged(NEW, 68, &[0; 12]).is_ok());
    assert!([0, 99_997_000].iter().all(|&hidden| forged(STRIPPED, 106, &word(hidden)).is_ok()));
}
