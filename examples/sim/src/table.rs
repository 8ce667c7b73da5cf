//! `vitals table`: reference tables, computed from the rules.

use crate::{
    failure::Failure,
    grid::Grid,
    json,
    number::{grouped, tenths},
    plan::{back_at, sure},
    rule_flags::RuleFlags,
    rule_set::{Preset, RuleSet},
};
use qud_vitals_core::{Anatomy, Command, Creature, Field, Flags, Hp, Level, Part, RuleError, Rules, Water};
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Table {
    /// Which table
    #[arg(value_enum, ignore_case = true)]
    subject: Subject,
    /// How to print it
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// What Regeneration gives at levels 1 to 10
    Regeneration,
    /// How fast each mix of traits loses water
    Thirst,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Wiki,
}

impl Table {
    pub fn execute(self, out: &mut impl Write) -> Result<(), Failure> {
        let rule_set = self.rules.over(Preset::default(), &[])?;
        Ok(match self.subject {
            Subject::Regeneration => {
                let rows = (1..=10).map(|level| Advancement::new(&rule_set, level)).collect::<Result<Vec<_>, _>>()?;
                let title = format!(
                    "Regeneration by level: the turns from one regrowth to the next, and from a loss at any time. Rules: {rule_set}."
                );
                self.format.write(&title, &rows, &Advancement::grid(&rows), out)
            }
            Subject::Thirst => {
                let rows = TRAITS.iter().map(|traits| Thirst::new(&rule_set, traits)).collect::<Result<Vec<_>, _>>()?;
                let (rules, quickness) = (rule_set.rules(), rows[0].quickness);
                let title = format!(
                    "Water lost an action at Quickness {quickness}, and the actions from {} to each level. \
                     Rules: {rule_set}.",
                    grouped(rules.max_water)
                );
                self.format.write(&title, &rows, &Thirst::grid(&rows, rules), out)
            }
        }?)
    }
}

impl Format {
    /// Programs get the rows, and people the grid.
    fn write<T: Serialize>(self, title: &str, rows: &[T], grid: &Grid<T>, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Text => writeln!(out, "{title}\n").and_then(|()| grid.write_text(out)),
            Self::Wiki => grid.write_wiki(title, out),
            Self::Json => json::write_line(out, &rows),
            Self::Csv => {
                // Through memory, since the CSV writer's errors would disguise a closed pipe.
                let mut csv = csv::Writer::from_writer(Vec::new());
                rows.iter().try_for_each(|row| csv.serialize(row))?;
                out.write_all(&csv.into_inner().map_err(io::Error::other)?)
            }
        }
    }
}

/// One level of Regeneration. `min`, `mean` and `max` are the turns between regrowths.
#[derive(Serialize)]
struct Advancement {
    level: i32,
    bonus_centi: i32,
    min: Option<u64>,
    mean: Option<f64>,
    max: Option<u64>,
    bonus_percent: i32,
    regrow_percent: i32,
    cure_percent: i32,
    cures_major: bool,
    rules: String,
    any_time_mean: Option<f64>,
    any_time_p50: Option<u64>,
    any_time_p90: Option<u64>,
}

impl Advancement {
    fn new(rule_set: &RuleSet, level: i32) -> Result<Self, RuleError> {
        let rules = rule_set.rules();
        let (mutation, interval) = (rules.mutation(level), rules.regrowth_interval(level));
        let mut creature = Creature::new(rules, 0, Anatomy::Humanoid);
        sure(
            creature
                .set(rules, Field::Regeneration, level)
                .and_then(|()| creature.apply(rules, Command::Sever(Part::FEET))),
        );
        let any_time = creature.forecast(rules)?.in_turns().at_any_time();
        let [any_time_p50, any_time_p90] = back_at(any_time, Part::FEET).map(Result::ok);
        Ok(Self {
            level,
            bonus_centi: mutation.heal_bonus.centi(),
            min: interval.map(|wait| wait.earliest),
            mean: interval.map(|wait| wait.mean),
            max: interval.and_then(|wait| wait.latest),
            bonus_percent: mutation.heal_bonus_percent,
            regrow_percent: mutation.regrow_percent,
            cure_percent: mutation.cure_percent,
            cures_major: mutation.cures_major,
            rules: rule_set.to_string(),
            any_time_mean: sure(any_time.regrowth(Part::FEET)).ok().map(|wait| wait.mean),
            any_time_p50,
            any_time_p90,
        })
    }

    /// Only the columns that these rules use.
    fn grid(rows: &[Self]) -> Grid<'_, Self> {
        let uses = |value: fn(&Self) -> i32| rows.iter().any(|row| value(row) != 0);
        let mut grid = Grid::new(rows);
        grid.figures("Level", |row| row.level.to_string());
        if uses(|row| row.bonus_centi) {
            let hp = |row: &Self| f64::from(row.bonus_centi) / f64::from(Hp::ONE.centi());
            grid.figures("HP a turn", |row| format!("+{:.2}", hp(row)));
        }
        if uses(|row| row.bonus_percent) {
            grid.figures("Healing rate", |row| format!("+{}%", grouped(row.bonus_percent)));
        }
        if uses(|row| row.regrow_percent) {
            grid.figures("Regrowth chance", |row| format!("{}%", row.regrow_percent));
        }
        grid.figures("Mean turns a part", |row| row.mean.map_or("never".into(), tenths));
        if rows.iter().all(|row| row.max.is_some()) {
            grid.figures("Fewest", |row| row.min.map(grouped).unwrap_or_default());
            grid.figures("Most", |row| row.max.map(grouped).unwrap_or_default());
        }
        if uses(|row| row.cure_percent) {
            grid.figures("Cure chance", |row| format!("{}%", row.cure_percent));
            grid.words("Cures", |row| if row.cures_major { "minor and major" } else { "minor" }.into());
        }
        if rows.iter().any(|row| row.mean.is_some()) {
            grid.figures("Any time: mean", |row| row.any_time_mean.map(tenths).unwrap_or_default());
            grid.figures("1 in 2", |row| row.any_time_p50.map(grouped).unwrap_or_default());
            grid.figures("9 in 10", |row| row.any_time_p90.map(grouped).unwrap_or_default());
        }
        grid
    }
}

const BOTH_SKILLS: Flags = Flags::FASTING_WAY.union(Flags::MIND_OVER_BODY);
const TRAITS: &[(&str, Flags)] = &[
    ("None", Flags::empty()),
    ("Fasting Way", Flags::FASTING_WAY),
    ("Mind over Body", Flags::MIND_OVER_BODY),
    ("Both skills", BOTH_SKILLS),
    ("Amphibious", Flags::AMPHIBIOUS),
    ("Amphibious, Fasting Way", Flags::AMPHIBIOUS.union(Flags::FASTING_WAY)),
    ("Amphibious, Mind over Body", Flags::AMPHIBIOUS.union(Flags::MIND_OVER_BODY)),
    ("Amphibious, both skills", Flags::AMPHIBIOUS.union(BOTH_SKILLS)),
    ("Fatty Hump", Flags::FATTY_HUMP),
    ("Asleep", Flags::ASLEEP),
];

/// One mix of traits. The actions to each level are counted from the most water.
#[derive(Serialize)]
struct Thirst {
    traits: &'static str,
    quickness: i32,
    loss_milli: i32,
    actions_per_dram: Option<u64>,
    to_quenched: Option<u64>,
    to_thirsty: Option<u64>,
    to_parched: Option<u64>,
    to_dehydrated: Option<u64>,
    rules: String,
}

impl Thirst {
    fn new(rule_set: &RuleSet, &(traits, flags): &(&'static str, Flags)) -> Result<Self, RuleError> {
        let rules = rule_set.rules();
        let mut creature = Creature::new(rules, 0, Anatomy::None);
        creature.set_flags(flags, true);
        let quickness = creature.get(rules, Field::Quickness);
        let mut actions = |water: Water, level| {
            creature.set(rules, Field::WaterMilli, water.milli()).expect("checked rules have room for a dram");
            creature.forecast(rules).map(|forecast| forecast.actions_until(level))
        };
        Ok(Self {
            traits,
            quickness,
            loss_milli: rules.water_loss(quickness, flags).milli(),
            actions_per_dram: actions(rules.dram, Level::Dehydrated)?,
            to_quenched: actions(rules.max_water, Level::Quenched)?,
            to_thirsty: actions(rules.max_water, Level::Thirsty)?,
            to_parched: actions(rules.max_water, Level::Parched)?,
            to_dehydrated: actions(rules.max_water, Level::Dehydrated)?,
            rules: rule_set.to_string(),
        })
    }

    fn grid<'a>(rows: &'a [Self], rules: &Rules) -> Grid<'a, Self> {
        let wait = |actions: Option<u64>| actions.map_or("never".into(), grouped);
        let heading = |level: Level| format!("{} ({})", level.name(Flags::empty()), grouped(rules.upper_bound(level)));
        let mut grid = Grid::new(rows);
        grid.words("Traits", |row| row.traits.into());
        grid.figures("Loss", |row| grouped(Water::from_milli(row.loss_milli)));
        grid.figures("A dram lasts", |row| row.actions_per_dram.map_or("forever".into(), grouped));
        grid.figures(&heading(Level::Quenched), |row| wait(row.to_quenched));
        grid.figures(&heading(Level::Thirsty), |row| wait(row.to_thirsty));
        grid.figures(&heading(Level::Parched), |row| wait(row.to_parched));
        grid.figures(&heading(Level::Dehydrated), |row| wait(row.to_dehydrated));
        grid
    }
}
