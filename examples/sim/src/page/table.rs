//! `vitals table`, for the page.

use super::{
    entries::Entries,
    form::subjects,
    line::{Echo, Line},
    printed,
    steps::Steps,
    wording,
};
use crate::{
    failure::Failure,
    table::{Format, Table, USUAL_LEVELS},
};
use qud_vitals_core::Field;
use serde::Serialize;

#[derive(Serialize)]
pub struct Answer {
    echo: Echo,
    /// The keys of the controls that this table has no use for.
    idle: Vec<String>,
    cells: String,
    wiki: String,
    csv: String,
}

pub fn ask(entries: &Entries) -> Result<(Table, Line<'_>), Failure> {
    let (mut line, subjects) = (Line::new(entries), subjects());
    let subject = line.pick("table", &Vec::from_iter(subjects.iter().map(String::as_str)));
    let levels = format!("{}-{}", USUAL_LEVELS.start(), USUAL_LEVELS.end());
    for (flag, usual) in [("levels", levels), ("quickness", Field::Quickness.initial().to_string())] {
        let key = format!("table.{flag}");
        line.push(&key, flag, entries.get(&key).unwrap_or_else(|| usual.clone()));
        line.echo.values.insert(key, usual);
    }
    Ok((line.settle(&["table", subject], Ok)?, line))
}

pub fn answer(entries: &Entries) -> Result<Answer, Failure> {
    let (table, mut line) = ask(entries)?;
    let quickness = table.quickness.unwrap_or(Field::Quickness.initial());
    let steps = Steps::new(Field::Quickness.unit(), Field::Quickness.range(), quickness, Field::Quickness.initial());
    line.echo.steps.insert("table.quickness".into(), steps);
    let form = |format| printed(|out| table.write_as(format, out));
    Ok(Answer {
        echo: line.echo,
        idle: table.idle_flags().map(|flag| flag.replace("--", "table.")).collect(),
        cells: wording::answer(&form(Format::Cells)?, &table.rule_set()?),
        wiki: form(Format::Wiki)?,
        csv: form(Format::Csv)?,
    })
}
