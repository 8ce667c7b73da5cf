//! How long Regeneration takes to cure a debuff.

use super::CHANCES;
use crate::player::Stage;
use qud_vitals_core::{Debuff, Field, Never};
use serde::Serialize;

/// The turns until the cure, if the creature lives: on average, and at each of [`CHANCES`].
#[derive(Serialize)]
pub struct Cure {
    pub mean: f64,
    pub p50: u32,
    pub p90: u32,
}

impl Cure {
    /// Returns `None` for a creature with no debuff. An error is a clause that says why no cure comes.
    pub fn of(stage: &Stage) -> Option<Result<Self, String>> {
        (stage.creature.debuff() != Debuff::None).then(|| percent_a_turn(stage).map(Self::with_chance))
    }

    fn with_chance(percent: i32) -> Self {
        let failure = f64::from(100 - percent) / 100.0;
        let [p50, p90] = CHANCES.map(|chance| tries_for(chance, failure));
        Self { mean: 100.0 / f64::from(percent), p50, p90 }
    }
}

/// The chance that each turn cures the creature's debuff, which is above 0.
fn percent_a_turn(stage: &Stage) -> Result<i32, String> {
    let level = stage.get(Field::Regeneration);
    let mutation = stage.rules().mutation(level);
    if stage.creature.death().is_some() {
        return Err(Never::Dead.to_string());
    }
    if level == 0 {
        return Err(Never::NoRegeneration.to_string());
    }
    if mutation.cure_percent == 0 {
        return Err("these rules give its Regeneration no chance of a cure".into());
    }
    if stage.creature.debuff() == Debuff::Major && !mutation.cures_major {
        return Err(format!("that takes Regeneration {}", stage.rules().cure_major_level));
    }
    Ok(mutation.cure_percent)
}

/// The fewest tries that bring a success with at least this chance, where each fails with a chance below 1.
fn tries_for(chance: f64, failure: f64) -> u32 {
    // As in the core's forecasts, a chance that falls short only by rounding counts as reached.
    const SLACK: f64 = 1e-10;
    let (mut tries, mut all_failed) = (0, 1.0);
    while 1.0 - all_failed < chance - SLACK {
        tries += 1;
        all_failed *= failure;
    }
    tries
}
