//! `vitals plan`.

use super::{input, plot_file, progress::Progress};
use crate::{
    failure::Failure,
    plan::Question,
    player::{Moment, Observer, Stage},
    plot,
    scenario::Overrides,
    words,
};
use qud_vitals_console::terminal::warn;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Plan {
    /// A scenario to play first, or - for standard input; the creature's flags then change the creature that it leaves
    file: Option<PathBuf>,
    /// Also draw the chance of being alive, and of each part being back, over time
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    question: Question,
}

impl Plan {
    pub fn execute(mut self, out: &mut impl Write) -> Result<(), Failure> {
        let file = self.file.as_deref();
        if let Some(word) = file.filter(|file| !file.exists()).and_then(Path::to_str)
            && words::switch(word, "").is_ok()
        {
            return Err(Failure::Input(format!("join `{word}` to its flag with =, as in --amphibious={word}")));
        }
        input::load_rules(&mut self.question.rules, file)?;
        let overrides = Overrides { seed: None, rules: self.question.rules.clone() };
        let scenario = file.map(|file| input::scenario(file, overrides)).transpose()?;
        let check_plot = |target| plot_file::check(target, file, &self.question.rules);
        let picture = self.plot.as_deref().map(check_plot).transpose()?;
        let plan = self.question.plan(scenario.as_ref(), &mut (&mut Warnings, &mut Progress::new()))?;
        self.question.creature.doubts().for_each(|doubt| warn(&doubt));
        if let Some(picture) = picture {
            picture.write(plot::plan(&plan, plot::Layout::FILE).as_bytes())?;
        }
        Ok(plan.write(out)?)
    }
}

/// Warns of each line of the scenario that is refused or not met, since a plan does not print the story.
struct Warnings;

impl Observer for Warnings {
    fn observe(&mut self, moment: Moment, _: &Stage) -> io::Result<()> {
        if let Some((line, trouble)) = moment.trouble() {
            warn(&format!("line {line} {trouble}"));
        }
        Ok(())
    }
}
