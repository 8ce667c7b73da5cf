//! The page's controls, from the core's tables and the command's flags.

use crate::{
    number,
    plan::Question,
    rule_set::PRESETS,
    scenario::{MAX_BYTES, forms},
    setting::Setting,
    table::{Subject, Table},
    time::TimeUnit,
};
use clap::{Args, ValueEnum};
use qud_vitals_core::{Anatomy, Debuff, Field, Rule, Unit};
use serde::Serialize;
use std::ops::RangeInclusive;

/// The fields that a player looks for first. Any other is folded away.
const SUPPLIES: [Field; 2] = [Field::Drams, Field::WaterMilli];
const STATS: [Field; 6] =
    [Field::Toughness, Field::Willpower, Field::Quickness, Field::Regeneration, Field::HpCenti, Field::MaxHp];
/// What a journey can be counted in. Each has a flag of its name.
pub const UNITS: [TimeUnit; 3] = [TimeUnit::Day, TimeUnit::Turn, TimeUnit::Action];

#[derive(Serialize)]
pub struct Form {
    version: &'static str,
    max_bytes: usize,
    controls: Vec<Control>,
    /// For writers of scenarios.
    instructions: Vec<String>,
    settings: Vec<&'static str>,
}

#[derive(Serialize)]
struct Control {
    /// Its name in a link.
    key: String,
    /// The part of the page that it belongs in.
    group: &'static str,
    label: String,
    about: String,
    #[serde(flatten)]
    kind: Kind,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Kind {
    /// The figures guide the buttons that step it. They check nothing.
    Number {
        min: f64,
        max: Option<f64>,
        step: u32,
    },
    Text,
    Switch,
    One {
        choices: Vec<String>,
    },
    Many {
        choices: Vec<String>,
    },
}

pub fn setting_key(setting: Setting) -> String {
    setting.name().replace('_', "-")
}

pub fn rule_key(rule: Rule) -> String {
    format!("rule.{}", rule.name())
}

/// The name of each table.
pub fn subjects() -> Vec<String> {
    Subject::value_variants().iter().filter_map(|it| Some(it.to_possible_value()?.get_name().into())).collect()
}

impl Form {
    pub fn new() -> Self {
        let (plan, table) =
            (Question::augment_args(clap::Command::new("plan")), Table::augment_args(clap::Command::new("table")));
        let help = |command: &clap::Command, id: &str| {
            let flag = command.get_arguments().find(|flag| flag.get_id() == id);
            let help = flag.and_then(clap::Arg::get_help).expect("each flag has its help").to_string();
            format!("{}.", help.trim_end_matches("; may be repeated"))
        };
        let one = |choices: &[&str]| Kind::One { choices: choices.iter().map(|&choice| choice.into()).collect() };
        let units = UNITS.iter().rev().map(|unit| help(&plan, unit.plural())).collect::<Vec<_>>().join(" ");
        let parts = Kind::Many { choices: Anatomy::Humanoid.part_names().iter().map(|&name| name.into()).collect() };
        let length = Kind::Number { min: 0.0, max: None, step: 1 };
        let quickness = amount(Field::Quickness.unit(), Field::Quickness.range());

        let mut controls = vec![
            Control::new("journey", "length", units.clone(), length),
            Control::new("journey", "unit", units, one(&UNITS.map(TimeUnit::plural))),
            Control::new("parts", "sever", help(&plan, "sever"), parts),
            Control::new("preset", "rules", help(&plan, "rules"), one(&PRESETS.map(|preset| preset.name()))),
            Control::new("table", "table", help(&table, "subject"), Kind::One { choices: subjects() }),
            Control::new("table", "table.levels", help(&table, "levels"), Kind::Text),
            Control::new("table", "table.quickness", help(&table, "quickness"), quickness),
        ];
        let others = Field::ALL.iter().filter(|field| !SUPPLIES.contains(field) && !STATS.contains(field));
        for (group, fields) in
            [("journey", SUPPLIES.into()), ("stats", STATS.into()), ("more", Vec::from_iter(others.copied()))]
        {
            controls.extend(fields.into_iter().map(|field| {
                let key = setting_key(Setting::Field(field));
                match field {
                    Field::Debuff => {
                        let names = Vec::from_iter(Debuff::ALL.iter().map(|debuff| debuff.name()));
                        Control::new(group, &key, field.about().into(), one(&names))
                    }
                    _ => Control::ranged(group, &key, field.about(), field.unit(), field.range()),
                }
            }));
        }
        controls.extend(Setting::all().filter_map(|setting| match setting {
            Setting::Flag(flag) => Some(Control::new("traits", &setting_key(setting), flag.about.into(), Kind::Switch)),
            _ => None,
        }));
        controls.extend(Rule::ALL.iter().map(|&rule| Control {
            // As the messages and the other rules' sentences name it.
            label: rule.name().into(),
            ..Control::ranged("rules", &rule_key(rule), rule.about(), rule.unit(), rule.range())
        }));
        Self {
            version: env!("CARGO_PKG_VERSION"),
            max_bytes: MAX_BYTES,
            controls,
            instructions: forms(),
            settings: Setting::all().map(Setting::name).collect(),
        }
    }
}

impl Control {
    fn new(group: &'static str, key: &str, about: String, kind: Kind) -> Self {
        let name = key.rsplit('.').next().unwrap_or(key);
        let word = |word: &str| if ["hp", "npc"].contains(&word) { word.to_uppercase() } else { word.into() };
        let mut label = name.split('-').map(word).collect::<Vec<String>>().join(" ");
        label[..1].make_ascii_uppercase();
        Self { key: key.into(), group, label, about, kind }
    }

    fn ranged(group: &'static str, key: &str, about: &str, unit: Unit, range: RangeInclusive<i32>) -> Self {
        match unit {
            Unit::Switch => Self::new(group, key, about.into(), Kind::Switch),
            _ => Self::new(group, key, format!("{about} ({})", number::span(unit, &range)), amount(unit, range)),
        }
    }
}

fn amount(unit: Unit, range: RangeInclusive<i32>) -> Kind {
    let typed = |raw: &i32| f64::from(*raw) / f64::from(number::scale(unit));
    Kind::Number {
        min: typed(range.start()),
        max: Some(typed(range.end())),
        step: if unit == Unit::Water { 1_000 } else { 1 },
    }
}
