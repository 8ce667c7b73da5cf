//! The flags that describe a creature: one for each setting, and `--sever`.

use super::help;
use crate::{
    failure::Failure,
    number::{self, grouped},
    player::Stage,
    scenario::setting::{Change, Setting, read_level},
    words::{choose, quote},
};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};
use qud_vitals_core::{Command, Debuff, Field, Hp, Level, Rules, Water};

/// The values are kept as they were typed, because their ranges depend on rules that other flags may change.
pub struct CreatureFlags {
    /// These are in the order of [`Setting::all`], whatever their order was on the command line.
    values: Vec<(String, Setting, String)>,
    severed: Vec<String>,
}

/// Each flag's name, setting and help.
fn flags() -> impl Iterator<Item = (String, Setting, &'static str)> {
    Setting::all().filter_map(|it| Some((it.key(), it, help::about(it)?.trim_end_matches('.'))))
}

impl CreatureFlags {
    pub fn sets(&self, field: Field) -> bool {
        self.values.iter().any(|(_, setting, _)| *setting == Setting::Field(field))
    }

    /// The name of the thirst level that `--water` was given, if it was not given a number.
    pub fn water_level(&self) -> Option<&'static str> {
        let (_, _, word) = self.values.iter().find(|(_, setting, _)| *setting == Setting::Field(Field::WaterMilli))?;
        read_level(word.trim()).ok().map(|(name, _)| name)
    }

    /// Warnings about values that may not be what the user meant.
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        self.values.iter().filter_map(|(name, _, word)| Some(format!("--{name}: {}", number::doubt(word.trim())?)))
    }

    pub fn apply(&self, stage: &mut Stage) -> Result<(), Failure> {
        // Reviving comes first, so that the flags have the last word on both HP and water.
        if stage.creature.death().is_some() && self.sets(Field::HpCenti) {
            stage.apply(Command::Revive(Hp::ONE)).map_err(|why| Failure::Flag("hp".into(), why.to_string()))?;
        }
        for (name, setting, word) in &self.values {
            let fault = |cause| Failure::Flag(name.clone(), cause);
            let change = read(*setting, word.trim(), stage).map_err(fault)?;
            stage.set(change).map_err(|why| fault(why.to_string()))?;
        }
        for name in &self.severed {
            let fault = |cause| Failure::Flag("sever".into(), cause);
            let parts = Vec::from_iter(stage.creature.body().parts().map(|part| (&**stage.name(part), part)));
            let part = choose(name, "part", parts).map_err(fault)?;
            stage.apply(Command::Sever(part)).map_err(|why| fault(format!("{} is refused: {why}", quote(name))))?;
        }
        Ok(())
    }
}

/// Reads a value that the creature on this stage can take.
fn read(setting: Setting, word: &str, stage: &Stage) -> Result<Change, String> {
    match setting {
        Setting::Field(Field::HpCenti) => read_hp(word, stage),
        Setting::Field(Field::WaterMilli) if word.starts_with(char::is_alphabetic) => {
            let (name, level) = read_level(word).map_err(|cause| format!("give a number or a level: {cause}"))?;
            let water = least_whole_water(level, stage.rules())
                .ok_or_else(|| format!("no whole amount of water is {name} under these rules, so give a number"))?;
            Ok(Change::Field(Field::WaterMilli, water.milli()))
        }
        _ => setting.read(word, stage.rules().max_water),
    }
}

fn read_hp(word: &str, stage: &Stage) -> Result<Change, String> {
    let field = Field::HpCenti;
    let allowed = stage.creature.range(stage.rules(), field);
    let read_within = |range| number::read(word, field.name(), field.unit(), range);
    if read_within(field.range()).is_ok_and(|hp| hp > *allowed.end()) {
        let max_hp = grouped(stage.get(Field::MaxHp));
        return Err(format!("{} is above the maximum of {max_hp}; raise --max-hp", quote(word)));
    }
    Ok(Change::Field(field, read_within(allowed)?))
}

/// Returns the least whole amount of water at this level. Tuned rules can make a level too narrow to hold one.
fn least_whole_water(level: Level, rules: &Rules) -> Option<Water> {
    let Some(drier) = Level::ALL.into_iter().rfind(|&other| other < level) else {
        return Some(Water::ZERO);
    };
    let water = Water::new(rules.upper_bound(drier).milli() / Water::ONE.milli() + 1);
    (water <= rules.upper_bound(level)).then_some(water)
}

impl Args for CreatureFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        let settings = flags().map(|(name, setting, help)| {
            let underscored = name.contains('-').then(|| name.replace('-', "_"));
            let flag = Arg::new(&name).long(name).aliases(underscored).help(help);
            match setting {
                Setting::Flag(_) => {
                    flag.value_name("on|off").num_args(0..=1).require_equals(true).default_missing_value("on")
                }
                Setting::Field(Field::Debuff) => {
                    flag.value_name(Debuff::ALL.iter().map(|debuff| debuff.name()).collect::<Vec<_>>().join("|"))
                }
                Setting::Field(Field::WaterMilli) => flag.value_name("VALUE|LEVEL").allow_negative_numbers(true),
                _ => flag.value_name("VALUE").allow_negative_numbers(true),
            }
        });
        let sever = Arg::new("sever").long("sever").value_name("PART").action(ArgAction::Append);
        let sever = sever.help("A part that it has lost; repeat the flag for more, with the oldest loss first");
        command.next_help_heading("The creature").args(settings).arg(sever)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for CreatureFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |(name, setting, _): (String, _, _)| matches.get_one(&name).cloned().map(|v| (name, setting, v));
        let severed = matches.get_many("sever").unwrap_or_default().cloned().collect();
        Ok(Self { values: flags().filter_map(given).collect(), severed })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
