//! The six figures at the top of the calculator.

use super::{
    CHANCES, Plan,
    cure::Cure,
    prose,
    regrowth::{self, Whole},
    sure,
};
use crate::number::{count, grouped, show};
use qud_vitals_core::{Field, Level, Unit};
use serde::Serialize;

/// One figure, and the question that it answers.
#[derive(Serialize)]
pub struct Headline {
    heading: &'static str,
    figure: String,
    /// A condition that must be shown even where there is no room for the note.
    proviso: Option<&'static str>,
    /// What the figure supposes, or why there is none.
    note: String,
}

impl Headline {
    fn new(heading: &'static str, figure: impl ToString, note: impl ToString) -> Self {
        Self { heading, figure: figure.to_string(), proviso: None, note: note.to_string() }
    }
}

/// The headlines for a living creature, always in the same order.
pub fn of(plan: &Plan) -> [Headline; 6] {
    [drams(plan), survival(plan), running_dry(plan), whole_again(plan), rest(plan), cure(plan)]
}

fn carried(plan: &Plan) -> String {
    count(plan.stage.get(Field::Drams), "dram")
}

fn drams(plan: &Plan) -> Headline {
    const HEADING: &str = "Drams to carry";
    let turns = plan.horizon.unwrap_or(0);
    match sure(plan.outlook().drams_needed(turns)) {
        Ok(drams) => Headline::new(HEADING, grouped(drams), format!("to last {}", plan.unit.spell(turns.into()))),
        Err(why) => Headline::new(HEADING, "none will do", why),
    }
}

fn survival(plan: &Plan) -> Headline {
    let chance = sure(plan.outlook().survival(plan.horizon.unwrap_or(0)));
    Headline::new("Odds of survival", prose::percent(chance, ["<", "≥"]), format!("carrying {}", carried(plan)))
}

fn running_dry(plan: &Plan) -> Headline {
    let dry = match plan.outlook().until_dry() {
        Ok(0) => return life_without_water(plan),
        Ok(dry) => dry,
        Err(why) => return Headline::new("Runs dry", "never", why),
    };
    let note = match plan.outlook().until(Level::Dehydrated) {
        Ok(0) => format!("on {}", carried(plan)),
        Ok(sooner) if sooner < dry => format!("on {}, or {} on none", carried(plan), grouped(sooner)),
        _ => "drinking nothing".into(),
    };
    Headline::new("Runs dry in", count(dry, "turn"), note)
}

fn life_without_water(plan: &Plan) -> Headline {
    if let Some(death) = prose::certain_death(plan) {
        return Headline::new("Dies of thirst in", count(death, "turn"), "it is out of water");
    }
    match sure(plan.outlook().lifetime(CHANCES[0])) {
        Ok(turns) => Headline::new("Lives at least", count(turns, "turn"), "half the time, with no water"),
        Err(why) => Headline::new("Out of water", "lives on", why),
    }
}

fn whole_again(plan: &Plan) -> Headline {
    match regrowth::whole_again(plan) {
        None => Headline::new("Missing parts", "none", "nothing has to regrow"),
        Some(Err(_)) => Headline::new("Whole again", "never", "except by an injector, a tank or a bed"),
        Some(Ok(Whole { last_part, turns, may_die })) => Headline {
            proviso: may_die.then_some("if you live"),
            ..Headline::new("Whole again in", count(turns, "turn"), format!("for the {last_part}, half the time"))
        },
    }
}

fn rest(plan: &Plan) -> Headline {
    const HEADING: &str = "A full rest";
    let rest = plan.forecast().rest();
    let water = format!("{} water", show(Unit::Water, rest.water_milli));
    match rest.healed {
        Ok(()) if rest.turns == 0 => Headline::new(HEADING, "not needed", "its HP is full"),
        Ok(()) => Headline::new(HEADING, water, format!("over {}", count(rest.turns, "turn"))),
        Err(why) => Headline::new(HEADING, "out of reach", why),
    }
}

fn cure(plan: &Plan) -> Headline {
    match Cure::of(&plan.stage) {
        None => Headline::new("Debuff", "none", "nothing has to be cured"),
        Some(Err(why)) => Headline::new("Cured", "never", why),
        Some(Ok(Cure { p50, .. })) => Headline {
            proviso: plan.may_die_within(p50.into()).then_some("if you live"),
            ..Headline::new("Cured in", count(p50, "turn"), "half the time")
        },
    }
}
