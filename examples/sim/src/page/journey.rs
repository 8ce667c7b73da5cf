//! `vitals plan`, for the page.

use super::{
    entries::Entries,
    form::{LEVEL_KEY, UNITS},
    line::{Echo, Line},
    printed,
    sample::{self, Sample},
    steps::Steps,
    wording,
};
use crate::{
    failure::Failure,
    grid::Captioned,
    number,
    plan::{
        Plan, Question,
        headlines::{self, Headline},
        horizon::Scale,
        prose, regrowth,
    },
    player::Stage,
    plot::{self, Layout},
    scenario::{
        setting::{Change, Setting},
        time::TimeUnit,
    },
};
use qud_vitals_core::{Body, Field, Flags, Level, Unit};
use serde::Serialize;

#[derive(Serialize)]
pub struct Answers {
    echo: Echo,
    missing: Vec<String>,
    doubts: Vec<String>,
    opening: String,
    /// This is `None` for a dead creature.
    ahead: Option<Ahead>,
    /// The command line that asks the same question. `json` is what that command prints with `--json`.
    command: String,
    json: String,
    scenario: String,
}

#[derive(Serialize)]
struct Ahead {
    headlines: [Headline; 6],
    sentences: Vec<String>,
    regrowth: Vec<Captioned>,
}

#[derive(Serialize)]
pub struct Plots {
    odds: String,
    sample: Sample,
}

pub fn answers(entries: &Entries) -> Result<Answers, Failure> {
    let (plan, mut line) = ask(entries)?;
    let stage = &plan.stage;
    note_length(&mut line.echo, &plan);
    note_creature(&mut line.echo, stage);
    note_level(&mut line, stage);
    note_timer(&mut line, &plan);
    let ahead = || Ahead {
        headlines: headlines::of(&plan),
        sentences: prose::sentences(&plan),
        regrowth: regrowth::tables(&plan),
    };
    Ok(Answers {
        missing: stage.creature.body().missing().map(|part| stage.name(part).to_string()).collect(),
        doubts: line.doubts().collect(),
        opening: wording::answer(&prose::opening(&plan), &stage.outline.rule_set),
        ahead: stage.creature.death().is_none().then(ahead),
        command: format!("vitals plan {}", line.flags().join(" ")),
        json: printed(|out| plan.write(out))?,
        scenario: sample::scenario(&plan, &line),
        echo: line.echo,
    })
}

pub fn plots(entries: &Entries, width: u32) -> Result<Plots, Failure> {
    let ((plan, line), layout) = (ask(entries)?, Layout::within(width));
    let odds = wording::answer(&plot::plan(&plan, layout), &plan.stage.outline.rule_set);
    Ok(Plots { odds, sample: sample::play(&plan, &line, layout)? })
}

pub fn ask(entries: &Entries) -> Result<(Plan, Line<'_>), Failure> {
    let settle = |line: &mut Line| line.settle(&["plan", "--json"], |question: Question| question.plan(None, &mut ()));
    let mut line = Line::new(entries);
    let unit = line.pick("unit", &UNITS.map(TimeUnit::plural));
    line.take("length", unit);
    for key in Setting::all().filter(|&setting| setting != Setting::Seed).map(Setting::key) {
        line.take(&key, &key);
    }
    let mut plan = settle(&mut line)?;

    // A refused Max HP must not cost HP its place.
    if line.echo.faults.contains_key("max-hp")
        && let Some(entry) = entries.get("hp")
        && let Ok(hp) = number::read(&entry, "hp", Unit::Hp, Field::HpCenti.range())
        && line.echo.faults.remove("hp").is_some()
    {
        let least = hp.unsigned_abs().div_ceil(number::scale(Unit::Hp).unsigned_abs());
        line.stand_in("max-hp", "max-hp", number::grouped(least));
        line.take("hp", "hp");
        plan = settle(&mut line)?;
    }
    // A journey always has a length, so that every headline has an answer in the chosen unit.
    if plan.horizon.is_none() {
        line.push("length", unit, "0".into());
        plan = settle(&mut line)?;
    }
    // Parts are added one at a time, so that a refusal costs only the part that was refused.
    for part in entries.all("sever").take(Body::MAX_PARTS.into()) {
        line.push("sever", "sever", part);
        plan = settle(&mut line)?;
    }
    Ok((plan, line))
}

fn note_length(echo: &mut Echo, plan: &Plan) {
    let scale = Scale::of(plan.unit);
    let length = plan.horizon.unwrap_or(0) / scale.turns_each;
    let steps = Steps::new(scale.unit, 0..=scale.most, length, number::scale(scale.unit).unsigned_abs());
    echo.values.insert("length".into(), number::show(scale.unit, length));
    echo.steps.insert("length".into(), steps);
}

fn note_creature(echo: &mut Echo, stage: &Stage) {
    let flags = stage.creature.flags();
    for setting in Setting::all() {
        let change = match setting {
            Setting::Field(field) => {
                echo.steps.insert(setting.key(), Steps::of_field(field, stage));
                Change::Field(field, stage.get(field))
            }
            Setting::Flag(flag) => Change::Flag(flag, flags.contains(Flags::from_bits_retain(flag.number))),
            Setting::Seed => continue,
        };
        echo.values.insert(setting.key(), change.spelt().1);
    }
}

/// A level is shown only if the player chose it, because choosing it means one amount of water out of many.
fn note_level(line: &mut Line, stage: &Stage) {
    let name = |level: Level| level.name(stage.creature.flags());
    let is_chosen = line.accepted("water").iter().any(|entry| entry.starts_with(char::is_alphabetic));
    let level = if is_chosen { name(stage.creature.level(stage.rules())) } else { "" };
    let choices = [""].into_iter().chain(Level::ALL.into_iter().rev().map(name));
    line.echo.values.insert(LEVEL_KEY.into(), level.into());
    line.echo.choices.insert(LEVEL_KEY.into(), choices.collect());
}

/// An unknown timer has no numbers to show. For the steps of its count, "unknown" lies just below 0.
fn note_timer(line: &mut Line, plan: &Plan) {
    let [count, target] = [Field::TimerCount, Field::TimerTarget].map(|field| Setting::Field(field).key());
    let has_target = !line.accepted(&target).is_empty();
    let mut set_steps = |key: &String, down: Option<&str>, up: &str| {
        line.echo.steps.entry(key.clone()).and_modify(|steps| {
            (steps.down, steps.up) = (down.map(String::from), Some(up.into()));
        });
    };
    if !plan.knows_timer {
        set_steps(&count, None, "0");
        set_steps(&target, None, "");
        line.echo.values.extend([count, target].map(|key| (key, "unknown".into())));
    } else if !has_target && plan.stage.get(Field::TimerCount) == 0 {
        set_steps(&count, Some(""), "1");
    }
}
