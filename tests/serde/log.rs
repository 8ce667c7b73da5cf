//! A stored log of commands may hold `act` and `sync`, which are kept for stored data only. They must read and play
//! for good. The expected values are from hand arithmetic.

use crate::*;

const JSON: &str = r#"["act", "act", {"sync": {"hp": 7, "water": 24001}}, "act"]"#;
/// The same log. Each command is a map of one name, and each number is a zigzag varint.
const POSTCARD: &[u8] = b"\x04\x01\x03act\x01\x03act\x01\x04sync\x02\x02hp\x0e\x05water\x82\xf7\x02\x01\x03act";

/// It has 10 of its 16 HP, and loses 50 water an action. A turn would give it two or three actions.
fn hasted() -> Creature {
    let mut creature = Creature::default();
    for (field, value) in [(Field::Quickness, 250), (Field::Energy, 5), (Field::HpCenti, 1_000)] {
        creature.set(&CLASSIC, field, value).unwrap();
    }
    creature
}

fn sync(hp: i32, water: i32) -> Command {
    serde_json::from_value(json!({"sync": {"hp": hp, "water": water}})).unwrap()
}

#[test]
fn a_log_reads_and_act_is_a_turn_of_one_action_at_any_quickness() {
    let logs: [Vec<Command>; 2] = [serde_json::from_str(JSON).unwrap(), postcard::from_bytes(POSTCARD).unwrap()];
    for log in logs {
        let mut creature = hasted();
        let played = log.into_iter().map(|command| {
            let report = creature.apply(&CLASSIC, command).unwrap();
            (report.turns(), report.actions, creature.water(&CLASSIC).whole(), creature.hp().centi())
        });
        let expected = [(1, 1, 29_950, 1_020), (1, 1, 29_900, 1_040), (0, 0, 24_001, 740), (1, 1, 23_951, 760)];
        assert_eq!(Vec::from_iter(played), expected);
        assert_eq!(creature.get(&CLASSIC, Field::Energy), 5);
    }
}

#[test]
fn act_heals_only_after_it_has_spent_and_not_at_all_if_that_kills() {
    let act = |water: i32, hp: i32| {
        let mut creature = hasted();
        creature.set_water(&CLASSIC, Water::new(water)).unwrap();
        creature.set_hp(&CLASSIC, Hp::new(hp)).unwrap();
        let report = creature.apply(&CLASSIC, serde_json::from_str(r#""act""#).unwrap()).unwrap();
        (report.turns(), report.death, creature.hp().centi())
    };
    assert_eq!([act(51, 10), act(50, 10), act(50, 2)], [(1, None, 1_020), (1, None, 800), (1, Some(Death::Thirst), 0)]);
}

#[test]
fn sync_keeps_the_fractions_and_a_loss_of_hp_pauses_healing() {
    let synced = |hp, water| {
        let (rules, mut creature) = (Rules::OVERHAUL, Creature::default());
        creature.set_hp(&rules, Hp::from_centi(1_060)).unwrap();
        creature.set_water(&rules, Water::from_milli(25_000_400)).unwrap();
        creature.apply(&rules, sync(hp, water)).unwrap();
        (creature.hp().centi(), creature.water(&rules).milli(), creature.heal_pause())
    };
    assert_eq!(synced(10, 25_001), (1_060, 25_000_400, 0));
    assert_eq!(synced(7, 24_001), (760, 24_000_400, 5));
    assert_eq!(synced(12, 50_000), (1_260, 49_999_400, 0));
    assert_eq!(synced(16, 0), (1_600, 0, 0));
}

#[test]
fn sync_refuses_a_number_out_of_range_and_does_not_revive() {
    let mut creature = hasted();
    for (hp, water) in [(-1, 0), (17, 0), (5, -1), (5, 50_001)] {
        assert_eq!(creature.apply(&CLASSIC, sync(hp, water)), Err(Refusal::OutOfRange));
    }
    assert_eq!(creature, hasted());
    assert_eq!(creature.apply(&CLASSIC, sync(16, 50_000)).unwrap().events, Events::FULLY_HEALED | Events::LEVEL);
    assert_eq!(creature.apply(&CLASSIC, sync(0, 0)).unwrap().death, Some(Death::Damage));
    assert_eq!(creature.apply(&CLASSIC, sync(5, 0)), Err(Refusal::Dead));
}
