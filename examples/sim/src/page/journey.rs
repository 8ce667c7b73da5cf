//! `vitals plan`, for the page.

use super::{
    form::{UNITS, rule_key, setting_key},
    line::{Echo, Entries, Line},
    printed,
};
use crate::{
    Scenario,
    failure::Failure,
    grid::Captioned,
    number::count,
    plan::{
        Plan, Question,
        headlines::{self, Headline},
        prose,
    },
    player::Stage,
    plot::{self, Layout},
    setting::{Change, Setting},
    time::TimeUnit,
};
use qud_vitals_core::{Flags, Rule};
use serde::Serialize;

/// The most actions in a journey that is played without being asked.
const LONGEST_SAMPLE: u32 = 200_000;

#[derive(Serialize)]
pub struct Answers {
    echo: Echo,
    missing: Vec<String>,
    opening: String,
    /// Nothing for the dead.
    ahead: Option<Ahead>,
    /// The same question for a terminal, and what that prints with `--json`.
    command: String,
    json: String,
    scenario: String,
}

#[derive(Serialize)]
struct Ahead {
    headlines: [Headline; 5],
    sentences: String,
    regrowth: Vec<Captioned>,
}

pub fn answers(entries: &Entries) -> Result<Answers, Failure> {
    let (plan, mut line) = ask(entries)?;
    let stage = &plan.stage;
    line.echo.note_rules(&stage.outline.rule_set);
    line.echo.values.extend(settings(stage).map(|(setting, value)| (setting_key(setting), value)));
    let ahead = || {
        let sentences = printed(|out| prose::sentences(&plan, out))?;
        Ok::<_, Failure>(Ahead { headlines: headlines::of(&plan), sentences, regrowth: prose::regrowth(&plan) })
    };
    Ok(Answers {
        missing: stage.creature.body().missing().map(|part| stage.name(part).to_string()).collect(),
        opening: prose::opening(&plan),
        ahead: stage.creature.death().is_none().then(ahead).transpose()?,
        command: ["vitals plan"].into_iter().chain(line.flags()).collect::<Vec<_>>().join(" "),
        json: printed(|out| plan.write(out))?,
        scenario: scenario(&plan, &line),
        echo: line.echo,
    })
}

/// The odds, and then one way in which the journey may go, if that is quick to play.
pub fn plots(entries: &Entries, width: u32) -> Result<Vec<String>, Failure> {
    let ((plan, line), layout) = (ask(entries)?, Layout::within(width));
    let sample = Scenario::read(scenario(&plan, &line).into()).ok();
    let sample = sample.filter(|sample| (1..=LONGEST_SAMPLE).contains(&sample.actions()));
    let sample = sample.map(|sample| plot::run(&sample, layout, &mut ())).transpose()?;
    Ok([plot::plan(&plan, layout)].into_iter().chain(sample).collect())
}

fn ask(entries: &Entries) -> Result<(Plan, Line<'_>), Failure> {
    let mut line = Line::new(entries);
    let unit = line.pick("unit", &UNITS.map(TimeUnit::plural));
    // A journey always has a length, so that every headline has an answer.
    line.push("length", unit, entries.get("length").unwrap_or("0"));
    line.echo.values.insert("length".into(), "0".into());
    Setting::all().filter(|&it| it != Setting::Seed).map(setting_key).for_each(|key| line.take(&key, &key));
    entries.all("sever").for_each(|part| line.push("sever", "sever", part));
    let plan = line.settle(&["plan", "--json"], |question: Question| question.plan(None, &mut ()))?;
    Ok((plan, line))
}

/// Each field and flag as it stands, and as it would be typed.
fn settings(stage: &Stage) -> impl Iterator<Item = (Setting, String)> {
    let change = |setting| match setting {
        Setting::Field(field) => Some(Change::Field(field, stage.get(field))),
        Setting::Flag(flag) => {
            Some(Change::Flag(flag, stage.creature.flags().contains(Flags::from_bits_retain(flag.number))))
        }
        Setting::Seed => None,
    };
    Setting::all().filter_map(change).map(Change::spelt)
}

/// The journey as a scenario file. Every word in it has been accepted as a flag's value.
fn scenario(plan: &Plan, line: &Line) -> String {
    let mut lines = vec![format!("rules {}", plan.stage.outline.rule_set.preset.name())];
    let said = |opening: String, key: &str| line.accepted(key).into_iter().map(move |text| format!("{opening} {text}"));
    lines.extend(Rule::ALL.iter().filter_map(|&rule| said(format!("rule {}", rule.name()), &rule_key(rule)).next()));
    lines.push("seed 0".into());
    let settings = Setting::all().filter(|&setting| setting != Setting::Seed);
    lines.extend(settings.filter_map(|it| said(format!("set {}", it.name()), &setting_key(it)).next()));
    lines.extend(said("sever".into(), "sever"));
    let ticks = plan.horizon.unwrap_or(0);
    let unit = if ticks.is_multiple_of(plan.unit.ticks()) { plan.unit } else { plan.unit.tick() };
    lines.push(format!("wait {}\n", count(ticks / unit.ticks(), unit.name())));
    lines.join("\n")
}
