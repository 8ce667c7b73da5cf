//! Files that every later release must read. They were made from docs/reference/serde.md and each format's own
//! description, not by this crate. They never change: a new form gets a new file.

use crate::*;

const JSON: &str = include_str!("1.json");
const POSTCARD: &[u8] = include_bytes!("1.postcard");

#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Kept {
    creature: Creature,
    rules: Rules,
    flags: Flags,
    parts: Parts,
    commands: Vec<Command>,
    events: Vec<Event>,
    report: Report,
}

fn kept() -> Kept {
    use Command::*;
    let mut rules = Rules::OVERHAUL;
    rules.dram = Water::from_milli(2_500_500);
    let mut parched = Creature::default();
    parched.set(&CLASSIC, Field::Quickness, 200).unwrap();
    parched.set_water(&CLASSIC, Water::ZERO).unwrap();
    Kept {
        creature: Creature::load(include_bytes!("../../core/tests/saves/3-hasted-with-a-gap.sav")).unwrap(),
        rules,
        flags: Flags::from_bits_retain(127),
        parts: Parts::from_iter([0, 33, 63].map(Part)),
        commands: vec![
            Act,
            Drink { amount: Water::from_milli(-2_500), force: true },
            Hit(Water::from_milli(1)),
            HitThistle,
            HitWatery,
            HitSalty,
            Damage(Hp::from_centi(1_524)),
            Heal(Hp::new(3)),
            Sever(Part(4)),
            RestorePart,
            RestoreLimb,
            Attach(Part(5)),
            Sync { hp: 12, water: 25_000 },
            Spend,
            EndTurn,
            Quaff { force: false },
            Follow { hp: -3, max_hp: 20, water: 29_900 },
            Revive(Hp::new(5)),
            Remove(Part(63)),
        ],
        events: vec![
            Event::Revived,
            Event::Autodrank,
            Event::OutOfDrams,
            Event::Vomited,
            Event::ThirstDamage,
            Event::FullyHealed,
            Event::Cured,
            Event::Severed(Part(4)),
            Event::Regrown(Part(5)),
            Event::Died(Death::Decapitation),
            Event::Level(Level::Tumescent),
        ],
        report: parched.pass(&CLASSIC, 100, Events::empty()).unwrap(),
    }
}

#[test]
fn they_open_whole() {
    assert_eq!(serde_json::from_str::<Kept>(JSON).unwrap(), kept());
    assert_eq!(postcard::from_bytes::<Kept>(POSTCARD).unwrap(), kept());
}

#[test]
fn they_are_what_is_written() {
    assert_eq!(json!(kept()), JSON.parse::<Value>().unwrap());
    assert_eq!(postcard::to_allocvec(&kept()).unwrap(), POSTCARD);
}

#[test]
fn one_that_is_cut_short_is_refused_and_one_that_is_damaged_does_not_panic() {
    for place in 0..POSTCARD.len() {
        assert!(postcard::from_bytes::<Kept>(&POSTCARD[..place]).is_err());
        let mut damaged = POSTCARD.to_vec();
        damaged[place] ^= 0x41;
        assert_ne!(postcard::from_bytes(&damaged), Ok(kept()), "byte {place}");
    }
}
