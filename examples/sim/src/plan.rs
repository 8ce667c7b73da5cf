//! `vitals plan`: what lies ahead of a creature that only takes actions.

use crate::{
    cli::input,
    creature_flags::CreatureFlags,
    failure::Failure,
    json::{self, State},
    number::{self, count, grouped, tenths},
    play,
    player::{Moment, Observer, Stage},
    rule_flags::RuleFlags,
    scenario::Overrides,
    story::describe,
    words::{self, list, printable},
};
use qud_vitals_core::{Command, Creature, Field, Level, Refusal, Rule, RuleError, Rules, Unit, Water};
use serde::Serialize;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Plan {
    /// A scenario to play first, or - for standard input; the flags then apply on top
    file: Option<PathBuf>,
    /// How many actions to look ahead
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = actions)]
    actions: u32,
    /// How to answer
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(
        flatten,
        next_help_heading = "The rules, from where the file ends (`run` applies them before it is played)"
    )]
    rules: RuleFlags,
    #[command(flatten)]
    creature: CreatureFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

fn actions(word: &str) -> Result<u32, String> {
    number::read(word.trim(), "actions", Unit::Number, 0..=u32::MAX)
}

impl Plan {
    pub fn execute(self, out: &mut impl Write) -> Result<(), Failure> {
        if let Some(word) = self.file.as_deref().filter(|file| !file.exists()).and_then(Path::to_str)
            && words::switch(word, "").is_ok()
        {
            return Err(Failure::Input(format!("join `{word}` to its flag with =, as in --amphibious={word}")));
        }
        let scenario = self.file.as_deref().map(|file| input::scenario(file, Overrides::default())).transpose()?;
        let blank = Default::default();
        let outline = scenario.as_ref().map_or(&blank, |scenario| &scenario.outline);
        let rule_set = self.rules.over(outline.rule_set.preset, &outline.rule_set.tunings)?;
        let mut stage = match &scenario {
            Some(scenario) => play(scenario, &mut Warnings)?,
            None => Stage::new(outline, &rule_set),
        };
        stage.rule_set = &rule_set;
        self.creature.apply(&mut stage)?;
        let outlook = Outlook::new(&stage, self.actions)?;
        Ok(match if self.json { Format::Json } else { self.format } {
            Format::Text => outlook.tell(&stage, out),
            Format::Json => json::write_line(out, &outlook),
        }?)
    }
}

/// Tells of the scenario's refused lines, which would otherwise change the plan unseen.
struct Warnings;

impl Observer for Warnings {
    fn observe(&mut self, moment: Moment, _: &Stage) -> io::Result<()> {
        let warning = match moment {
            Moment::Refused { line, reason } => format!("line {line} is refused: {reason}"),
            Moment::Unmet { line, expected, found } => format!("line {line} expects {expected}, and finds {found}"),
            _ => return Ok(()),
        };
        // A warning that cannot be written is no reason to withhold the plan.
        let _ = writeln!(io::stderr(), "warning: {}", printable(&warning));
        Ok(())
    }
}

/// Every forecast. `None` means never.
#[derive(Serialize)]
struct Outlook<'a> {
    rules: String,
    actions: u32,
    start: State<'a>,
    loss_milli: i32,
    /// The levels below the present one.
    levels: Vec<LevelAhead>,
    actions_to_dry: Option<u64>,
    actions_to_heal: Option<u64>,
    drams_drunk: u32,
    drams_needed: Option<u32>,
    survival: f64,
    regrowth: Vec<Regrowth<'a>>,
}

#[derive(Serialize)]
struct LevelAhead {
    level: &'static str,
    actions: Option<u64>,
}

#[derive(Serialize)]
struct Regrowth<'a> {
    part: &'a str,
    earliest: Option<u64>,
    mean: Option<f64>,
    latest: Option<u64>,
}

impl<'a> Outlook<'a> {
    fn new(stage: &'a Stage, actions: u32) -> Result<Self, RuleError> {
        let (creature, rules) = (&stage.creature, stage.rules());
        let forecast = creature.forecast(rules)?;
        let drier = Level::ALL.into_iter().rev().filter(|&level| level < creature.level(rules));
        let ahead =
            |level: Level| LevelAhead { level: level.name(creature.flags()), actions: forecast.actions_until(level) };
        let regrowth = |part| {
            let wait = forecast.regrowth(part);
            Regrowth {
                part: stage.name(part),
                earliest: wait.map(|wait| wait.earliest),
                mean: wait.map(|wait| wait.mean),
                latest: wait.and_then(|wait| wait.latest),
            }
        };
        Ok(Self {
            rules: stage.rule_set.to_string(),
            actions,
            start: State::new(stage),
            loss_milli: forecast.water_loss().milli(),
            levels: drier.map(ahead).collect(),
            actions_to_dry: forecast.actions_until(Level::Dehydrated),
            actions_to_heal: forecast.actions_until_healed(),
            drams_drunk: forecast.drams_drunk(actions),
            drams_needed: forecast.drams_needed(actions),
            survival: survival(creature, rules, actions)?,
            regrowth: creature.body().missing().map(regrowth).collect(),
        })
    }

    fn tell(&self, stage: &Stage, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Rules: {}.\nNow: {}.\n", self.rules, describe(stage))?;
        if stage.creature.death().is_some() {
            return writeln!(out, "The dead take no actions. Give --hp to revive it.");
        }
        self.tell_thirst(out)?;
        let (actions, drams) = (count(self.actions, "action"), stage.creature.get(stage.rules(), Field::Drams));
        let drunk = count(self.drams_drunk, "dram");
        writeln!(out, "Over {actions} it would drink {drunk}, given enough.")?;
        match self.drams_needed {
            Some(0) => writeln!(out, "It needs no drams to stay above 0 water."),
            Some(needed) => writeln!(out, "It needs at least {} to stay above 0 water.", count(needed, "dram")),
            None => writeln!(out, "No number of drams would keep it above 0 water, since {}.", no_drinking(stage)),
        }?;
        let (carried, chance) = (count(drams, "dram"), percent(self.survival));
        writeln!(out, "Carrying {carried}, its chance of being alive after {actions} is {chance}.")?;
        match self.actions_to_heal {
            Some(0) => Ok(()),
            Some(actions) => writeln!(out, "It is back to full HP in {}.", count(actions, "action")),
            None => writeln!(out, "It never gets back to full HP as things stand."),
        }?;
        let mut soonest_first: Vec<_> = self.regrowth.iter().collect();
        soonest_first.sort_by_key(|part| part.earliest);
        soonest_first.iter().try_for_each(|part| writeln!(out, "{}", part.sentence()))
    }

    fn tell_thirst(&self, out: &mut impl Write) -> io::Result<()> {
        match self.loss_milli {
            0 => writeln!(out, "It loses no water."),
            loss => writeln!(out, "It loses {} water an action.", grouped(Water::from_milli(loss))),
        }?;
        let phrase = |ahead: &LevelAhead| Some(format!("{} in {}", ahead.level, count(ahead.actions?, "action")));
        match list(self.levels.iter().filter_map(phrase), "and").as_str() {
            "" => Ok(()),
            levels => writeln!(out, "Drinking nothing, it is {levels}."),
        }
    }
}

impl Regrowth<'_> {
    fn sentence(&self) -> String {
        let part = printable(self.part);
        let Some((earliest, mean)) = self.earliest.zip(self.mean) else {
            return format!("Its {part} will not grow back.");
        };
        let (least, mean) = (grouped(earliest), tenths(mean));
        let wait = match self.latest {
            Some(latest) if latest == earliest => count(earliest, "action"),
            Some(latest) => format!("{least} to {} actions, {mean} on average", grouped(latest)),
            None => format!("{least} or more actions, {mean} on average"),
        };
        format!("If it lives, its {part} will be back in {wait}.")
    }
}

/// The chance of being alive, which is 0 or 1 only if no luck could change the outcome. The
/// forecast alone cannot tell that: it is a float, and a close enough chance rounds to either.
fn survival(creature: &Creature, rules: &Rules, actions: u32) -> Result<f64, RuleError> {
    let survives = |luck: fn(u32) -> u32| {
        // See how one save goes with such dice, and forecast under a target that makes all go so.
        let mut dry = creature.clone();
        let emptied = [Field::WaterMilli, Field::Drams].into_iter().try_for_each(|field| dry.set(rules, field, 0));
        let action = emptied.and_then(|()| dry.apply_with(rules, Command::Act, luck));
        let (mut rigged, targets) = (*rules, Rule::SaveTarget.range());
        rigged.save_target = *if action.is_ok_and(|it| it.saves_failed > 0) { targets.end() } else { targets.start() };
        creature.forecast(&rigged).map(|forecast| forecast.survival(actions) > 0.5)
    };
    Ok(match (survives(|_| 1)?, survives(|sides| sides)?) {
        (true, _) => 1.0,
        (_, false) => 0.0,
        // Not the very nearest floats, which some JSON readers round off.
        _ => creature.forecast(rules)?.survival(actions).clamp(1e-300, 1.0 - 1e-15),
    })
}

/// Why a living creature does not autodrink.
fn no_drinking(stage: &Stage) -> &'static str {
    stage.creature.cannot_drink().map_or("autodrink is off", Refusal::message)
}

fn percent(chance: f64) -> String {
    match chance {
        0.0 => "0%".into(),
        1.0 => "100%".into(),
        ..0.0001 => "less than 0.01%".into(),
        0.9999.. => "at least 99.99%".into(),
        _ => format!("{:.2}%", 100.0 * chance),
    }
}
