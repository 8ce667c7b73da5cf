//! A plan forecasts what will happen to a creature that is left alone while time passes.

mod creature_flags;
mod cure;
mod figures;
pub mod headlines;
pub mod help;
pub mod horizon;
pub mod prose;
pub mod regrowth;

use crate::{
    Scenario,
    failure::Failure,
    number, play,
    player::{Observer, Stage},
    rules::{Preset, RuleFlags},
    scenario::{Outline, time::TimeUnit},
    transcript::json,
};
use creature_flags::CreatureFlags;
use qud_vitals_core::{Answer, Field, Forecast, Level, Outlook, Part, Refusal};
use std::io::{self, Write};

/// The chances at which plans and tables give a time: half the time, and nine times in ten.
pub const CHANCES: [f64; 2] = [0.5, 0.9];

/// The flags of `vitals plan` that state the question. The calculator uses them too.
#[derive(clap::Args)]
pub struct Question {
    /// Look this many turns ahead; Quickness decides how many actions a turn holds
    #[arg(long, value_name = "N", allow_negative_numbers = true, group = "horizon")]
    #[arg(value_parser = |word: &str| horizon::read(word, TimeUnit::Turn))]
    turns: Option<u32>,
    /// Look this many days ahead; a day is 1,200 turns, and D may have two decimals
    #[arg(long, value_name = "D", allow_negative_numbers = true, group = "horizon")]
    #[arg(value_parser = |word: &str| horizon::read(word, TimeUnit::Day))]
    days: Option<u32>,
    /// Answer in sentences, or with one JSON object
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten, next_help_heading = "The rules (these apply before FILE is played)")]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub creature: CreatureFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// A creature, and what is asked about it.
pub struct Plan {
    pub stage: Stage,
    /// How many turns to look ahead.
    pub horizon: Option<u32>,
    /// The unit in which the horizon was given.
    pub unit: TimeUnit,
    /// Whether the regrowth timer is the user's own, and not merely a new creature's.
    pub knows_timer: bool,
    /// The level of thirst that the user gave in place of an amount of water.
    water_level: Option<&'static str>,
    /// Whether the user chose no rule set, and `--rules overhaul` would give other answers.
    overhaul_differs: bool,
    format: Format,
}

impl Question {
    /// Plays the scenario, if there is one, and applies the creature's flags to the creature that it leaves. The
    /// scenario must have been read under this question's rules.
    pub fn plan(&self, scenario: Option<&Scenario>, watcher: &mut impl Observer) -> Result<Plan, Failure> {
        let mut plan = self.plan_under(&self.rules, scenario, watcher)?;
        let rules_were_chosen = self.rules.names_a_set() || plan.stage.outline.names_rules;
        if !rules_were_chosen && plan.format == Format::Text {
            plan.overhaul_differs = self.answers_under_overhaul(scenario) != Some(prose::answers(&plan));
        }
        Ok(plan)
    }

    /// What adding `--rules overhaul` would answer, unless it would refuse the question.
    fn answers_under_overhaul(&self, scenario: Option<&Scenario>) -> Option<String> {
        let rules = self.rules.under(Preset::named("overhaul").ok()?);
        let scenario = scenario.map(|scenario| scenario.under(rules.clone())).transpose().ok()?;
        self.plan_under(&rules, scenario.as_ref(), &mut ()).ok().map(|plan| prose::answers(&plan))
    }

    fn plan_under(
        &self,
        rules: &RuleFlags,
        scenario: Option<&Scenario>,
        watcher: &mut impl Observer,
    ) -> Result<Plan, Failure> {
        let mut stage = match scenario {
            Some(scenario) => play(scenario, watcher)?,
            None => Stage::new(Outline { rule_set: rules.over(Preset::default(), &[])?, ..Outline::default() }),
        };
        self.creature.apply(&mut stage)?;
        let [sets_count, sets_target] = [Field::TimerCount, Field::TimerTarget].map(|field| self.creature.sets(field));
        Ok(Plan {
            stage,
            horizon: self.turns.or(self.days),
            unit: if self.days.is_some() { TimeUnit::Day } else { TimeUnit::Turn },
            knows_timer: scenario.is_some() || sets_count || sets_target,
            water_level: self.creature.water_level(),
            overhaul_differs: false,
            format: if self.json { Format::Json } else { self.format },
        })
    }
}

impl Plan {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Format::Text => prose::write(self, out),
            Format::Json => json::write_line(out, &figures::Figures::new(self)),
        }
    }

    fn forecast(&self) -> Forecast<'_> {
        self.stage.creature.forecast(self.stage.rules()).expect("a rule set has passed its check")
    }

    /// Returns the forecasts that use the creature's own regrowth timer.
    pub fn outlook(&self) -> Outlook<'_> {
        self.forecast().in_turns()
    }

    /// The same forecasts, but with the regrowth timer at a random point unless the user knows where it stands.
    pub fn likely_outlook(&self) -> Outlook<'_> {
        if self.knows_timer { self.outlook() } else { self.outlook().at_any_time() }
    }

    /// Whether the creature may die of thirst before this time is over, or before the horizon.
    fn may_die_within(&self, turns: u64) -> bool {
        let end = turns.max(self.horizon.unwrap_or(0).into());
        sure(self.outlook().lifetime(1.0)).is_ok_and(|certain_life| certain_life < end)
    }

    /// The levels below the present one, nearest first.
    fn drier_levels(&self) -> impl Iterator<Item = Level> {
        let now = self.stage.creature.level(self.stage.rules());
        Level::ALL.into_iter().rev().filter(move |&level| level < now)
    }

    /// Writes a length of time with the actions that it holds, as in "3 days (3,600 turns, 5,400 actions)".
    pub fn tell(&self, turns: u32) -> String {
        self.unit.tell(turns, sure(self.outlook().actions(turns)))
    }

    /// Whether parts regrow on a timer, instead of by a chance each turn.
    pub fn uses_timer(&self) -> bool {
        self.stage.rules().mutation(self.stage.get(Field::Regeneration)).timer_min > 0
    }

    /// Says in words what a regrowth forecast supposes about the timer.
    pub fn supposition(&self, any_time: bool) -> String {
        let [count, target] = [Field::TimerCount, Field::TimerTarget].map(|it| number::grouped(self.stage.get(it)));
        match (any_time, self.knows_timer) {
            (true, _) => "at any time, with the regrowth timer unknown".into(),
            (false, true) => format!("with the regrowth timer at {count} of {target}"),
            (false, false) => format!("with a brand-new regrowth timer, at {count} of {target}"),
        }
    }

    /// The missing parts in the order in which they come back.
    pub fn soonest_first(&self) -> Vec<Part> {
        let mut parts = Vec::from_iter(self.stage.creature.body().missing());
        parts.sort_by_cached_key(|&part| sure(self.outlook().regrowth(part)).ok().map(|wait| wait.earliest));
        parts
    }
}

/// When a part is back at each of [`CHANCES`].
pub fn back_at(outlook: Outlook, part: Part) -> [Answer<u64>; 2] {
    CHANCES.map(|chance| sure(outlook.back_at(part, chance)))
}

/// Unwraps the answer to a question that the core cannot refuse.
#[track_caller]
pub fn sure<T>(answer: Result<T, Refusal>) -> T {
    answer.expect("times and chances are in range, and parts are the creature's own")
}
