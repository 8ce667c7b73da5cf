//! The page's controls, which come from the core's tables.

use super::wording;
use crate::{
    plan::{help, prose},
    scenario::{LIMIT, forms, setting::Setting, time::TimeUnit},
    table::Subject,
};
use clap::ValueEnum;
use qud_vitals_core::{Anatomy, Debuff, Field, Rule, Unit};
use serde::Serialize;

/// The fields that a player looks for first. The other fields are in a folded section.
const SUPPLIES: [Field; 2] = [Field::Drams, Field::WaterMilli];
const STATS: [Field; 7] = [
    Field::Toughness,
    Field::Willpower,
    Field::Quickness,
    Field::Regeneration,
    Field::MaxHp,
    Field::HpCenti,
    Field::Debuff,
];
/// The units in which a journey can be counted. `vitals plan` has a flag with the name of each.
pub const UNITS: [TimeUnit; 2] = [TimeUnit::Day, TimeUnit::Turn];
/// The key of the list of thirst levels. That list has no entry of its own, because it fills in Water.
pub const LEVEL_KEY: &str = "thirst-level";

#[derive(Serialize)]
pub struct Form {
    version: &'static str,
    limits: &'static str,
    max_bytes: usize,
    controls: Vec<Control>,
    /// The forms of the instructions, for the help beside the scenario editor.
    instructions: Vec<String>,
    settings: Vec<&'static str>,
}

#[derive(Serialize)]
struct Control {
    key: String,
    /// The key in a link to which this control writes. That is the control's own key, except for [`LEVEL_KEY`].
    writes: String,
    /// The part of the page that it belongs in.
    group: &'static str,
    label: String,
    about: String,
    #[serde(flatten)]
    kind: Kind,
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "choices", rename_all = "lowercase")]
enum Kind {
    Number,
    Text,
    Switch,
    One(Vec<String>),
    Many(Vec<String>),
    /// Each choice has a value, and the words for it.
    Either([[&'static str; 2]; 2]),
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
        let rules =
            Rule::ALL.iter().map(|&rule| Control::new("rules", &rule_key(rule), rule.about(), kind(rule.unit())));
        let controls = journey_controls().into_iter().chain(creature_controls()).chain(table_controls()).chain(rules);
        Self {
            version: env!("CARGO_PKG_VERSION"),
            limits: prose::LIMITS,
            max_bytes: LIMIT.bytes,
            controls: controls.collect(),
            instructions: forms(),
            settings: Setting::all().map(Setting::name).collect(),
        }
    }
}

fn journey_controls() -> [Control; 3] {
    let games = Kind::Either([["overhaul", "Overhaul: since patch 2.0.201"], ["classic", "Classic: the wiki of 2020"]]);
    let game = "Patch 2.0.201 reworked Regeneration. Overhaul is the game since then, and Classic the game before.";
    let unit = "A day is 1,200 turns. At Quickness 100, a turn holds one action.";
    [
        Control::new("game", "rules", game, games),
        Control::new("journey", "length", "How long the journey takes.", Kind::Number),
        Control::new("journey", "unit", unit, Kind::One(names(UNITS.map(TimeUnit::plural)))),
    ]
}

fn creature_controls() -> Vec<Control> {
    let mut controls = Vec::from(SUPPLIES.map(|field| field_control("journey", field)));
    let level = "The level that the game shows. Choosing one sets Water to the least whole amount at that level.";
    controls.push(Control {
        writes: Setting::Field(Field::WaterMilli).key(),
        ..Control::new("journey", LEVEL_KEY, level, Kind::One(Vec::new()))
    });
    controls.extend(STATS.map(|field| field_control("stats", field)));
    controls.extend(Setting::all().filter_map(|setting| match setting {
        Setting::Field(field) if SUPPLIES.contains(&field) || STATS.contains(&field) => None,
        Setting::Field(field) => Some(field_control("more", field)),
        Setting::Flag(flag) => Some(Control::new("traits", &setting.key(), flag.about, Kind::Switch)),
        Setting::Seed => None,
    }));
    let parts = Kind::Many(names(Anatomy::Humanoid.part_names().iter().copied()));
    let about = "Tick the lost parts, with the oldest loss first.";
    controls.push(Control::new("parts", "sever", about, parts));
    controls
}

fn field_control(group: &'static str, field: Field) -> Control {
    let setting = Setting::Field(field);
    let kind = match field {
        Field::Debuff => Kind::One(names(Debuff::ALL.iter().map(|debuff| debuff.name()))),
        _ => kind(field.unit()),
    };
    Control::new(group, &setting.key(), help::about(setting).unwrap_or_default(), kind)
}

fn table_controls() -> [Control; 3] {
    [
        Control::new("table", "table", "The table to show.", Kind::One(subjects())),
        Control::new("table", "table.levels", "One level of Regeneration, or a range such as 1-15.", Kind::Text),
        Control::new("table", "table.quickness", "The Quickness that the thirst table supposes.", Kind::Number),
    ]
}

impl Control {
    fn new(group: &'static str, key: &str, about: &str, kind: Kind) -> Self {
        let (label, about) = (wording::label(key), wording::help(about));
        Self { key: key.into(), writes: key.into(), group, label, about, kind }
    }
}

fn kind(unit: Unit) -> Kind {
    if unit == Unit::Switch { Kind::Switch } else { Kind::Number }
}

fn names(names: impl IntoIterator<Item = &'static str>) -> Vec<String> {
    names.into_iter().map(String::from).collect()
}
