//! Tests of the `serde` feature. This file checks the form in which each type is written.

mod formats;
mod kept;
mod log;
mod refused;
mod samples;

use qud_vitals_core::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::fmt::Debug;

const CLASSIC: Rules = Rules::CLASSIC;

/// Writes a value in postcard and in JSON, checks that it reads back, and returns the JSON.
#[track_caller]
fn travels<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_reader::<_, T>(text.as_bytes()).unwrap(), value);
    // A `Value` sorts its keys.
    let sorted: Value = text.parse().unwrap();
    assert_eq!(serde_json::from_value::<T>(sorted.clone()).unwrap(), value);
    sorted
}

#[test]
fn an_amount_travels_in_whole_units_and_loses_no_bit() {
    assert_eq!(travels((Water::from_milli(13_200), Hp::from_centi(-7))), json!([13.2, -0.07]));
    let spread = (i32::MIN..=i32::MAX).step_by(1_000_003);
    for raw in spread.chain(-1_000..=1_000).chain(i32::MAX - 1_000..=i32::MAX) {
        travels((Water::from_milli(raw), Hp::from_centi(raw)));
    }
}

#[test]
fn every_row_of_core_s_tables_travels() {
    travels((Field::ALL.to_vec(), Rule::ALL.to_vec(), Refusal::ALL.to_vec(), Level::ALL));
    travels((Death::ALL.to_vec(), Debuff::ALL.to_vec(), Anatomy::ALL.to_vec()));
    travels((Vec::from_iter(Flags::all()), Vec::from_iter(Events::all()), Flags::all(), Events::empty()));
    for form in Command::FORMS {
        travels([[0, 0, 0], [1, 2, 3], [i32::MIN, i32::MAX, -1]].map(|arguments| form.command(&arguments)));
    }
    let mut report = Creature::default().apply(&CLASSIC, Command::Sever(Part::HEAD)).unwrap();
    (report.events, report.parts) = (Events::all(), Parts::from_bits(u64::MAX));
    travels((report, Vec::from_iter(report)));
    travels([CLASSIC, Rules::OVERHAUL]);
}

#[test]
fn names_are_those_of_scenarios() {
    let names = travels((Field::WaterMilli, Rule::MaxWater, Refusal::NoDrams, Debuff::Minor, Anatomy::None));
    assert_eq!(names, json!(["water", "max_water", "no_drams", "minor", "none"]));
}

#[test]
fn errors_and_forecasts_travel() {
    let errors =
        (LoadError::NotASave, RuleError::OutOfRange(Rule::Dram), RuleError::OutOfOrder(Rule::Dram, Rule::MaxWater));
    assert_eq!(
        travels(errors),
        json!(["not_a_save", {"out_of_range": "dram"}, {"out_of_order": ["dram", "max_water"]}])
    );
    let answers = ([Chance::Impossible, Chance::Possible(0.25), Chance::Certain], Never::NoLoss, Unit::Hp);
    assert_eq!(travels(answers), json!([["impossible", {"possible": 0.25}, "certain"], "no_loss", "hp"]));

    let creature = Creature::default();
    let forecast = creature.forecast(&CLASSIC).unwrap();
    let wait = forecast.in_turns().regrowth(Part::HEAD).unwrap().unwrap();
    assert_eq!(travels(wait), json!({"earliest": 0, "mean": 0.0, "latest": 0}));
    assert_eq!(travels(forecast.rest()), json!({"turns": 0, "water_milli": 0, "healed": {"Ok": null}}));
    let level_10 = json!({
        "heal_bonus": 0.6, "heal_bonus_percent": 0, "cure_percent": 0, "cures_major": false,
        "regrow_percent": 0, "timer_min": 1_001, "timer_max": 2_000,
    });
    assert_eq!(travels(CLASSIC.mutation(10)), level_10);
}

#[test]
fn a_report_keeps_its_turns() {
    for (quickness, actions) in [(0, 0), (50, 5), (250, 25)] {
        let mut creature = Creature::default();
        creature.set(&CLASSIC, Field::Quickness, quickness).unwrap();
        let report = creature.pass(&CLASSIC, 10, Events::empty()).unwrap();
        let text = travels(report);
        assert_eq!((&text["actions"], &text["turns"]), (&json!(actions), &json!(10)));
        // TOML leaves out a death of `None`.
        assert_eq!(toml::from_str(&toml::to_string(&report).unwrap()), Ok(report));
    }
}

#[test]
fn a_tuning_file_gives_only_what_differs() {
    assert_eq!(toml::from_str(""), Ok(CLASSIC));
    let mut rules = Rules::OVERHAUL;
    (rules.dram, rules.save_damage, rules.regrow_by_chance) = (Water::new(5_000), Hp::from_centi(50), 0);
    let values = "dram = 5000\nsave_damage = 0.5\nregrow_by_chance = false\n";
    let preset = "preset = 'overhaul'\n";
    for text in [format!("{preset}{values}"), format!("{values}{preset}"), toml::to_string(&rules).unwrap()] {
        assert_eq!(toml::from_str(&text), Ok(rules));
    }
}

#[test]
fn a_switch_that_is_left_out_of_a_command_is_off() {
    let drink = Command::Drink { amount: Water::new(5), force: false };
    assert_eq!(serde_json::from_str::<Command>(r#"{"drink": {"amount": 5}}"#).unwrap(), drink);
}
