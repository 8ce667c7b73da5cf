//! Writes a plan as JSON.

use super::{CHANCES, Plan, back_at, cure::Cure, sure};
use crate::transcript::json::State;
use qud_vitals_core::{Answer, Chance, Level, Part};
use serde::Serialize;

/// Every forecast. `None` is written as null, which means never. A plan with no horizon leaves out the keys that need one.
#[derive(Serialize)]
pub struct Figures<'a> {
    rules: String,
    #[serde(flatten)]
    horizon: Option<Horizon>,
    start: State<'a>,
    loss_milli: i32,
    /// The levels below the present one.
    levels: Vec<LevelAhead>,
    actions_to_dry: Option<u64>,
    turns_to_dry: Option<u64>,
    actions_to_dry_with_drams: Option<u64>,
    turns_to_dry_with_drams: Option<u64>,
    turns_to_heal: Option<u64>,
    #[serde(flatten)]
    journey: Option<Journey>,
    lifetime: Times,
    regrowth: Vec<Regrowth<'a>>,
    rest: Rest,
    cure: Option<Cure>,
}

#[derive(Serialize)]
struct Horizon {
    actions: u32,
    turns: u32,
}

#[derive(Serialize)]
struct LevelAhead {
    level: &'static str,
    actions: Option<u64>,
    turns: Option<u64>,
}

#[derive(Serialize)]
struct Journey {
    drams_drunk: u32,
    drams_needed: Option<u32>,
    survival: f64,
}

/// A time at each of [`CHANCES`].
#[derive(Serialize)]
struct Times {
    p50: Option<u64>,
    p90: Option<u64>,
}

#[derive(Serialize)]
struct Regrowth<'a> {
    part: &'a str,
    earliest: Option<u64>,
    mean: Option<f64>,
    latest: Option<u64>,
    #[serde(flatten)]
    times: Times,
    any_time: AnyTime,
}

#[derive(Serialize)]
struct AnyTime {
    mean: Option<f64>,
    #[serde(flatten)]
    times: Times,
}

#[derive(Serialize)]
struct Rest {
    turns: u64,
    water_milli: u64,
    healed: bool,
}

impl<'a> Figures<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let (stage, forecast, outlook) = (&plan.stage, plan.forecast(), plan.outlook());
        let rest = forecast.rest();
        let ahead = |level: Level| LevelAhead {
            level: level.name(stage.creature.flags()),
            actions: outlook.actions_down_to(level).ok(),
            turns: outlook.until(level).ok(),
        };
        let journey = |turns| Journey {
            drams_drunk: sure(outlook.drams_drunk(turns)),
            drams_needed: sure(outlook.drams_needed(turns)).ok(),
            survival: match sure(outlook.survival(turns)) {
                // Exactly 0 and 1 mean certainty. The margin is wide because some JSON readers round the nearest
                // floats.
                Chance::Possible(chance) => chance.clamp(1e-300, 1.0 - 1e-15),
                certain => certain.value(),
            },
        };
        Self {
            rules: stage.outline.rule_set.to_string(),
            horizon: plan.horizon.map(|turns| Horizon { actions: sure(outlook.actions(turns)), turns }),
            start: State::new(stage),
            loss_milli: forecast.water_loss().milli(),
            levels: plan.drier_levels().map(ahead).collect(),
            actions_to_dry: outlook.actions_down_to(Level::Dehydrated).ok(),
            turns_to_dry: outlook.until(Level::Dehydrated).ok(),
            actions_to_dry_with_drams: outlook.actions_to_dry().ok(),
            turns_to_dry_with_drams: outlook.until_dry().ok(),
            turns_to_heal: outlook.until_healed().ok(),
            journey: plan.horizon.map(journey),
            lifetime: CHANCES.map(|chance| sure(outlook.lifetime(chance))).into(),
            regrowth: stage.creature.body().missing().map(|part| Regrowth::new(plan, part)).collect(),
            rest: Rest { turns: rest.turns, water_milli: rest.water_milli, healed: rest.healed.is_ok() },
            cure: Cure::of(stage).and_then(Result::ok),
        }
    }
}

impl<'a> Regrowth<'a> {
    fn new(plan: &'a Plan, part: Part) -> Self {
        let (known, unknown) = (plan.outlook(), plan.outlook().at_any_time());
        let wait = sure(known.regrowth(part)).ok();
        Self {
            part: plan.stage.name(part),
            earliest: wait.map(|wait| wait.earliest),
            mean: wait.map(|wait| wait.mean),
            latest: wait.and_then(|wait| wait.latest),
            times: back_at(known, part).into(),
            any_time: AnyTime {
                mean: sure(unknown.regrowth(part)).ok().map(|wait| wait.mean),
                times: back_at(unknown, part).into(),
            },
        }
    }
}

impl From<[Answer<u64>; 2]> for Times {
    fn from([p50, p90]: [Answer<u64>; 2]) -> Self {
        Self { p50: p50.ok(), p90: p90.ok() }
    }
}
