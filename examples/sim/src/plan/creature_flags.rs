//! The flags that describe a creature: one for each setting, and `--sever`.

use crate::{
    failure::Failure,
    number::grouped,
    player::Stage,
    setting::Setting,
    words::{choose, quote},
};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};
use qud_vitals_core::{Command, Debuff, Field};

/// The values as typed: their ranges depend on the rules, which other flags may change.
pub struct CreatureFlags {
    /// In the order of [`Setting::all`], whatever their order on the command line.
    values: Vec<(String, Setting, String)>,
    severed: Vec<String>,
}

/// Each flag's name, setting and help. There is none for the seed, since no forecast reads the dice.
fn flags() -> impl Iterator<Item = (String, Setting, &'static str)> {
    let about = |setting| match setting {
        Setting::Field(field) => Some(field.about()),
        Setting::Flag(flag) => Some(flag.about),
        Setting::Seed => None,
    };
    Setting::all().filter_map(move |it| Some((it.name().replace('_', "-"), it, about(it)?.trim_end_matches('.'))))
}

impl CreatureFlags {
    pub fn sets(&self, field: Field) -> bool {
        self.values.iter().any(|(_, setting, _)| *setting == Setting::Field(field))
    }

    pub fn apply(&self, stage: &mut Stage) -> Result<(), Failure> {
        for (name, setting, value) in &self.values {
            let fault = |cause| Failure::Flag(name.clone(), cause);
            // Of the values that can be read, only an HP can still be refused.
            if stage.set(setting.read(value.trim(), stage.rules()).map_err(fault)?).is_err() {
                let max_hp = grouped(stage.get(Field::MaxHp));
                return Err(fault(format!("{} is above the maximum of {max_hp}; raise --max-hp", quote(value))));
            }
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
                _ => flag.value_name("VALUE").allow_negative_numbers(true),
            }
        });
        let sever = Arg::new("sever").long("sever").value_name("PART").action(ArgAction::Append);
        command.next_help_heading("The creature").args(settings).arg(sever.help("It loses this part; may be repeated"))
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
