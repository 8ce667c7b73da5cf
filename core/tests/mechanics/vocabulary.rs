//! The tables tell the truth about the code.

use crate::{random::*, *};
use proptest::prelude::*;
use qud_vitals_core::vocabulary::Kind;

#[test]
fn a_new_creature_has_each_field_s_initial_value() {
    for rules in [CLASSIC, OVERHAUL] {
        assert!(Field::ALL.iter().all(|&field| game(rules).get(field) == field.initial()));
    }
}

/// The table of fields writes these limits as plain numbers, so nothing else keeps the two in step.
#[test]
fn the_ranges_agree_with_the_limits_that_they_stand_for() {
    assert_eq!(*Field::Debuff.range().end() as usize, Debuff::ALL.len() - 1);
    assert_eq!(Field::HpCenti.range(), Hp::ONE.centi()..=Hp::LIMIT.centi());
    assert_eq!(Field::WaterMilli.range(), 0..=Water::LIMIT.milli());
    assert_eq!(Command::Sever(Part::HEAD).form().arguments[0].range, 0..=63);
}

#[test]
fn a_report_of_everything_lists_every_event_in_the_table_s_order() {
    let mut report = game(CLASSIC).creature.apply(&CLASSIC, Command::Sever(Part::HEAD)).unwrap();
    (report.events, report.parts) = (Events::all(), Parts::from_bits(1));
    assert!(report.iter().map(Event::name).eq(Events::TERMS.iter().map(|term| term.name)));
}

#[test]
fn a_command_and_its_form_lead_to_each_other() {
    assert!(Command::FORMS.iter().all(|form| form.command(&[]).form().name == form.name));
    assert_eq!(drink(0, false).form().command(&[7_000, 1]), drink(7, true));
}

#[test]
fn an_amount_outside_its_range_is_refused() {
    for form in Command::FORMS {
        for (place, argument) in form.arguments.iter().enumerate().filter(|(_, it)| it.kind != Kind::Switch) {
            for outside in [argument.range.start().checked_sub(1), argument.range.end().checked_add(1)] {
                let mut arguments: Vec<_> = form.arguments.iter().map(|it| *it.range.start()).collect();
                let Some(outside) = outside else { continue };
                arguments[place] = outside;
                let refusal = if argument.kind == Kind::Part { Refusal::NoSuchPart } else { Refusal::OutOfRange };
                let alive_and_dead = [game(CLASSIC), game(CLASSIC).after(Command::Sever(Part::HEAD))];
                let results = alive_and_dead.map(|mut game| game.apply(form.command(&arguments)));
                assert!(results.contains(&Err(refusal)), "{} {arguments:?}", form.name);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn only_a_command_that_says_so_rolls(mut game in games(), command in commands()) {
        let mut rolled = false;
        let _ = game.creature.apply_with(&game.rules, command, |_| { rolled = true; 1 });
        prop_assert!(command.form().rolls || !rolled);
    }
}
