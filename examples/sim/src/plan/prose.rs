//! A plan for people.

use super::{CHANCES, Plan, back_at, sure};
use crate::{
    grid::{Captioned, Grid},
    number::{count, grouped, show, tenths},
    story::describe,
    time::{TimeUnit, actions_a_turn},
    words::{LONGEST_QUOTE, list, sentence, shorten},
};
use qud_vitals_core::{Chance, Field, Level, Never, Part, Unit, Water};
use std::io::{self, Write};

pub fn write(plan: &Plan, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n", opening(plan))?;
    if plan.stage.creature.death().is_some() {
        return writeln!(out, "The dead take no actions. Give --hp to revive it.");
    }
    sentences(plan, out)?;
    for table in regrowth(plan) {
        writeln!(out).and_then(|()| table.write_text(out))?;
    }
    if plan.late_timer_first {
        writeln!(
            out,
            "\nThe rule timer_first only starts a new creature's timer, and the scenario made this one before the \
             flags applied.\nGive --timer-target, or put the rule in the file."
        )?;
    }
    Ok(())
}

/// The rules, and how the creature is.
pub fn opening(Plan { stage, .. }: &Plan) -> String {
    format!("Rules: {}.\nNow: {}", stage.outline.rule_set, sentence(&describe(stage)))
}

/// What lies ahead of the living, a line to a subject.
pub fn sentences(plan: &Plan, out: &mut impl Write) -> io::Result<()> {
    thirst(plan, out)?;
    if let Some(ticks) = plan.horizon {
        journey(plan, ticks, out)?;
    }
    writeln!(out, "{}", lifetime(plan))?;
    healing(plan, out)?;
    let Some(why) = no_regrowth(plan) else { return Ok(()) };
    let names = plan.soonest_first().into_iter().map(|part| name(plan, part));
    writeln!(out, "Its {} will not grow back, since {why}.", list(names, "and"))
}

/// A time from now, in the question's ticks.
pub fn time(plan: &Plan, ticks: u64) -> String {
    count(ticks, plan.unit.tick().name())
}

fn thirst(plan: &Plan, out: &mut impl Write) -> io::Result<()> {
    let (forecast, flags) = (plan.forecast(), plan.stage.creature.flags());
    let pace = actions_a_turn(forecast).map(|actions| match plan.unit {
        TimeUnit::Action => format!(" At {actions} a turn, --turns or --days would give other answers."),
        _ => format!(" It takes {actions} a turn."),
    });
    match forecast.water_loss() {
        Water::ZERO => write!(out, "It loses no water."),
        loss => write!(out, "It loses {} water an action.", grouped(loss)),
    }?;
    writeln!(out, "{}", pace.unwrap_or_default())?;
    let ahead =
        |level: Level| plan.outlook().until(level).map(|it| format!("{} in {}", level.name(flags), time(plan, it)));
    match plan.drier_levels().map(ahead).collect::<Result<Vec<_>, _>>() {
        Ok(levels) if levels.is_empty() => writeln!(out, "It is out of water already."),
        Ok(levels) => writeln!(out, "Drinking nothing, it is {}.", list(levels, "and")),
        Err(why) => writeln!(out, "It never runs dry, since {why}."),
    }
}

fn journey(plan: &Plan, ticks: u32, out: &mut impl Write) -> io::Result<()> {
    let (outlook, (turns, actions)) = (plan.outlook(), plan.span(ticks));
    let span = plan.unit.tell(turns, actions);
    if actions == 0 {
        return writeln!(out, "In {span} nothing is drunk, and thirst does no harm.");
    }
    writeln!(out, "Over {span} it would drink {}, given enough.", count(sure(outlook.drams_drunk(ticks)), "dram"))?;
    let verb = if plan.drier_levels().next().is_some() { "stay" } else { "rise and stay" };
    match sure(outlook.drams_needed(ticks)) {
        Ok(0) => writeln!(out, "It needs no drams to {verb} above 0 water."),
        Ok(needed) => writeln!(out, "It needs at least {} to {verb} above 0 water.", count(needed, "dram")),
        Err(why) => writeln!(out, "No number of drams would keep it above 0 water, since {why}."),
    }?;
    let carried = count(plan.stage.get(Field::Drams), "dram");
    let chance = percent(sure(outlook.survival(ticks)), ["less than ", "at least "]);
    writeln!(out, "Carrying {carried}, its chance of being alive after {} is {chance}.", plan.unit.spell(ticks.into()))
}

fn lifetime(plan: &Plan) -> String {
    let lifetime = |chance| sure(plan.outlook().lifetime(chance));
    let dies_after = |ticks: u64| {
        let next = u32::try_from(ticks + 1).ok();
        next.is_some_and(|next| plan.outlook().survival(next) == Ok(Chance::Impossible))
    };
    let clause = match (lifetime(1.0), CHANCES.map(lifetime)) {
        (Ok(ticks), _) if dies_after(ticks) => format!("it dies of thirst in {}", time(plan, ticks + 1)),
        (_, [Ok(half), Ok(most)]) => {
            format!("it lasts at least {} nine times in ten, and {} half the time", time(plan, most), grouped(half))
        }
        (_, [_, Ok(most)]) => {
            format!("it lasts at least {} nine times in ten, and half the time {}", time(plan, most), Never::Outlasts)
        }
        (Ok(_), [_, Err(why)]) => format!("{why} at least nine times in ten"),
        (Err(Never::Outlasts), _) => Never::Outlasts.to_string(),
        (Err(why), _) => return format!("It never dies of thirst, since {why}."),
    };
    format!("On the water that it has and carries, {clause}.")
}

fn healing(plan: &Plan, out: &mut impl Write) -> io::Result<()> {
    match plan.outlook().until_healed() {
        Ok(0) => return Ok(()),
        Ok(ticks) => writeln!(out, "It is back to full HP in {}.", time(plan, ticks)),
        Err(why) => writeln!(out, "It never gets back to full HP, since {why}."),
    }?;
    let rest = plan.forecast().rest();
    let cost = format!("{} and {} water", count(rest.turns, "turn"), show(Unit::Water, rest.water_milli));
    match rest.healed {
        Ok(()) => writeln!(out, "A rest would take {cost}."),
        Err(why) if rest.turns == 0 => writeln!(out, "A rest would stop at once, since {why}."),
        Err(why) => writeln!(out, "A rest would stop after {cost}, since {why}."),
    }
}

fn name(plan: &Plan, part: Part) -> String {
    shorten(plan.stage.name(part), LONGEST_QUOTE)
}

fn no_regrowth(plan: &Plan) -> Option<Never> {
    plan.stage.creature.body().missing().find_map(|part| sure(plan.outlook().regrowth(part)).err())
}

/// When each part is back: a table for each thing that may be supposed of the timer, the likelier first.
pub fn regrowth(plan: &Plan) -> Vec<Captioned> {
    let parts = plan.soonest_first();
    let suppositions: &[bool] =
        match (parts.is_empty() || no_regrowth(plan).is_some(), plan.uses_timer(), plan.knows_timer) {
            (true, ..) => &[],
            (_, false, _) => &[false],
            (_, _, true) => &[false, true],
            (_, _, false) => &[true, false],
        };
    let table = |&any_time: &bool| {
        let outlook = if any_time { plan.outlook().at_any_time() } else { plan.outlook() };
        let row = |&part| Some((part, sure(outlook.regrowth(part)).ok()?, back_at(outlook, part)));
        let rows: Vec<_> = parts.iter().filter_map(row).collect();
        let mut grid = Grid::new(&rows);
        grid.words("part", |row| name(plan, row.0));
        grid.figures("on average", |row| tenths(row.1.mean));
        for (index, heading) in ["half the time", "nine times in ten"].into_iter().enumerate() {
            grid.figures(heading, |row| row.2[index].map_or("never".into(), grouped));
        }
        grid.figures("soonest", |row| grouped(row.1.earliest));
        grid.figures("latest", |row| row.1.latest.map_or("no bound".into(), grouped));
        let how = if plan.uses_timer() { plan.supposition(any_time) } else { "by a chance each turn".into() };
        grid.captioned(format!("The {} until each part is back if it lives, {how}:", plan.unit.tick().plural()))
    };
    suppositions.iter().map(table).collect()
}

/// What is all but certain is given as a bound, after one of these.
pub fn percent(chance: Chance, [less_than, at_least]: [&str; 2]) -> String {
    match chance {
        Chance::Impossible => "0%".into(),
        Chance::Certain => "100%".into(),
        Chance::Possible(..0.0001) => format!("{less_than}0.01%"),
        Chance::Possible(0.9999..) => format!("{at_least}99.99%"),
        Chance::Possible(chance) => format!("{:.2}%", 100.0 * chance),
    }
}
