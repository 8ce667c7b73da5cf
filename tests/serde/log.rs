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

#[test]
fn act_is_a_turn_of_one_action_at_any_quickness_and_sync_keeps_the_fractions() {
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
fn sync_refuses_a_number_out_of_range_and_does_not_revive() {
    let sync = |hp: i32, water: i32| serde_json::from_value(json!({"sync": {"hp": hp, "water": water}})).unwrap();
    let mut creature = hasted();
    for (hp, water) in [(-1, 0), (17, 0), (5, -1), (5, 50_001)] {
        assert_eq!(creature.apply(&CLASSIC, sync(hp, water)), Err(Refusal::OutOfRange));
    }
    assert_eq!(creature, hasted());
    assert_eq!(creature.apply(&CLASSIC, sync(16, 50_000)).unwrap().events, Events::FULLY_HEALED | Events::LEVEL);
    assert_eq!(creature.apply(&CLASSIC, sync(0, 0)).unwrap().death, Some(Death::Damage));
    assert_eq!(creature.apply(&CLASSIC, sync(5, 0)), Err(Refusal::Dead));
}
