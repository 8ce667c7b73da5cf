//! Writes a plan as sentences and tables.

use super::{CHANCES, Plan, cure::Cure, regrowth, sure};
use crate::{
    number::{count, grouped, show},
    scenario::time::actions_a_turn,
    transcript::story::describe,
    words::{list, sentence},
};
use qud_vitals_core::{Chance, Field, Level, Never, Unit, Water};
use std::io::{self, Write};

/// The command ends every plan with this, and the calculator shows it above every view.
pub const LIMITS: &str =
    "These figures follow the wiki. They are not checked in the game, and do not cover world-map travel.";

pub fn write(plan: &Plan, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n\n{}", opening(plan), answers(plan))?;
    if plan.overhaul_differs {
        writeln!(out, "These are the rules of 2020. For the game since patch 2.0.201, add --rules overhaul.")?;
    }
    writeln!(out, "{LIMITS}")
}

/// Says what the rules are, and how the creature is now.
pub fn opening(plan: &Plan) -> String {
    let stage = &plan.stage;
    let mut lines = vec![format!("Rules: {}.", stage.outline.rule_set)];
    if let Some(level) = plan.water_level {
        let water = grouped(stage.creature.water(stage.rules()));
        lines.push(format!("{level} is taken as {water} water, the least whole amount at that level."));
    }
    lines.push(format!("Now: {}", sentence(&describe(stage))));
    lines.join("\n")
}

/// The sentences, and then the tables of regrowth.
pub fn answers(plan: &Plan) -> String {
    if plan.stage.creature.death().is_some() {
        return "A dead creature takes no actions. Give --hp to revive it.\n".into();
    }
    let mut text = sentences(plan).join("\n") + "\n";
    for table in regrowth::tables(plan) {
        let mut bytes = vec![b'\n'];
        table.write_text(&mut bytes).expect("writing to memory cannot fail");
        text += &String::from_utf8_lossy(&bytes);
    }
    text
}

/// Says what lies ahead of a living creature, with one line for each subject.
pub fn sentences(plan: &Plan) -> Vec<String> {
    let mut lines = vec![loss(plan), levels(plan)];
    lines.extend(running_dry(plan));
    lines.extend(plan.horizon.map(|turns| journey(plan, turns)).unwrap_or_default());
    lines.push(lifetime(plan));
    lines.extend(healing(plan));
    lines.extend(cure(plan));
    lines.extend(regrowth::sentences(plan));
    lines
}

fn loss(plan: &Plan) -> String {
    let forecast = plan.forecast();
    let loss = match forecast.water_loss() {
        Water::ZERO => "It loses no water.".into(),
        loss => format!("It loses {} water an action.", grouped(loss)),
    };
    match actions_a_turn(forecast) {
        None => loss,
        Some(actions) => format!("{loss} It takes {actions} a turn."),
    }
}

fn levels(plan: &Plan) -> String {
    let flags = plan.stage.creature.flags();
    let ahead = |level: Level| Ok(format!("{} in {}", level.name(flags), count(plan.outlook().until(level)?, "turn")));
    match plan.drier_levels().map(ahead).collect::<Result<Vec<_>, Never>>() {
        Ok(levels) if levels.is_empty() => "It is out of water already.".into(),
        Ok(levels) => format!("Drinking nothing, it is {}.", list(levels, "and")),
        Err(why) => format!("It never runs dry, since {why}."),
    }
}

/// Says when the carried drams are gone too. A creature with no drams, or no water to lose, needs no such line.
fn running_dry(plan: &Plan) -> Option<String> {
    let drams = plan.stage.get(Field::Drams);
    let dry = plan.outlook().until_dry().ok().filter(|&dry| drams > 0 && dry > 0)?;
    Some(format!("With the {} that it carries, it runs dry in {}.", count(drams, "dram"), count(dry, "turn")))
}

fn journey(plan: &Plan, turns: u32) -> Vec<String> {
    let (outlook, span) = (plan.outlook(), plan.tell(turns));
    if outlook.actions(turns) == Ok(0) {
        return vec![format!("In {span} nothing is drunk, and thirst does no harm.")];
    }
    let (drunk, needed) = (sure(outlook.drams_drunk(turns)), sure(outlook.drams_needed(turns)));
    let verb = if plan.drier_levels().next().is_some() { "stay" } else { "rise and stay" };
    let mut need = match needed {
        Ok(0) => format!("It needs no drams to {verb} above 0 water."),
        Ok(needed) => format!("It needs at least {} to {verb} above 0 water.", count(needed, "dram")),
        Err(why) => format!("No number of drams would keep it above 0 water, since {why}."),
    };
    if needed.is_ok_and(|needed| needed < drunk) {
        need += " It would drink more only because autodrink tops it up early.";
    }
    let carried = count(plan.stage.get(Field::Drams), "dram");
    let chance = percent(sure(outlook.survival(turns)), ["less than ", "at least "]);
    vec![
        format!("Over {span} it would drink {}, given enough.", count(drunk, "dram")),
        need,
        format!("Carrying {carried}, its chance of being alive after {} is {chance}.", plan.unit.spell(turns.into())),
    ]
}

/// Returns the turn on which the creature dies of thirst, if no dice can change that.
pub fn certain_death(plan: &Plan) -> Option<u64> {
    let death = sure(plan.outlook().lifetime(1.0)).ok()? + 1;
    (plan.outlook().survival(death.try_into().ok()?) == Ok(Chance::Impossible)).then_some(death)
}

fn lifetime(plan: &Plan) -> String {
    const START: &str = "On the water that it has and carries,";
    if let Some(death) = certain_death(plan) {
        return format!("{START} it dies of thirst in {}.", count(death, "turn"));
    }
    let lifetime = |chance| sure(plan.outlook().lifetime(chance));
    let lasts = |turns| format!("{START} it lasts at least {} nine times in ten", count(turns, "turn"));
    match (lifetime(1.0), CHANCES.map(lifetime)) {
        (_, [Ok(half), Ok(most)]) => format!("{}, and {} half the time.", lasts(most), grouped(half)),
        (_, [_, Ok(most)]) => format!("{}, and half the time {}.", lasts(most), Never::Outlasts),
        (Ok(_), [_, Err(why)]) => format!("{START} {why} at least nine times in ten."),
        (Err(why @ Never::Outlasts), _) => format!("{START} {why}."),
        (Err(why), _) => format!("It never dies of thirst, since {why}."),
    }
}

fn healing(plan: &Plan) -> Vec<String> {
    let healed = match plan.outlook().until_healed() {
        Ok(0) => return Vec::new(),
        Ok(turns) => format!("It is back to full HP in {}.", count(turns, "turn")),
        Err(why) => format!("It never gets back to full HP, since {why}."),
    };
    let rest = plan.forecast().rest();
    let cost = format!("{} and {} water", count(rest.turns, "turn"), show(Unit::Water, rest.water_milli));
    let rested = match rest.healed {
        Ok(()) => format!("A rest would take {cost}."),
        Err(why) if rest.turns == 0 => format!("A rest would stop at once, since {why}."),
        Err(why) => format!("A rest would stop after {cost}, since {why}."),
    };
    vec![healed, rested]
}

fn cure(plan: &Plan) -> Option<String> {
    let debuff = plan.stage.creature.debuff().name();
    Some(match Cure::of(&plan.stage)? {
        Ok(Cure { mean, p50, p90 }) => format!(
            "If it lives, its {debuff} debuff is cured in {} on average: within {} half the time, and {} nine times in ten.",
            count((mean * 10.0).round() / 10.0, "turn"),
            grouped(p50),
            grouped(p90)
        ),
        Err(why) => format!("Its {debuff} debuff will not be cured, since {why}."),
    })
}

/// Writes a chance in percent. One that is very nearly 0 or 1 is written as a bound, after one of the two phrases.
pub fn percent(chance: Chance, [less_than, at_least]: [&str; 2]) -> String {
    match chance {
        Chance::Impossible => "0%".into(),
        Chance::Certain => "100%".into(),
        Chance::Possible(..0.0001) => format!("{less_than}0.01%"),
        Chance::Possible(0.9999..) => format!("{at_least}99.99%"),
        Chance::Possible(chance) => format!("{:.2}%", 100.0 * chance),
    }
}
