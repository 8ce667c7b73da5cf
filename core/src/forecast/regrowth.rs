//! Forecasts of when a missing part grows back. Parts regrow at the end of a turn, so Quickness makes no difference.

use super::{
    Answer, Chance, Never, Outlook, Wait,
    binomial::{Binomial, TOO_MANY_TRIALS},
    search::least,
    timer::Timer,
};
use crate::{Part, Refusal, Rules};

impl Rules {
    /// The turns from one regrowth to the next at a level of Regeneration, or `None` if nothing
    /// regrows at that level.
    pub fn regrowth_interval(&self, level: i32) -> Option<Wait> {
        let percent = self.mutation(level).regrow_percent;
        if percent > 0 { Some(by_chance(percent)) } else { Timer::new(self, level).map(by_timer) }
    }
}

impl Outlook<'_> {
    /// The time until a part grows back, assuming that the creature stays alive. It is 0 if the part is attached.
    pub fn regrowth(&self, part: Part) -> Result<Answer<Wait>, Refusal> {
        Ok(self.regrowth_of(part)?.map(Regrowth::wait))
    }

    /// The chance that a part is attached after some time, assuming that the creature stays alive.
    pub fn back_by(&self, part: Part, time: u32) -> Result<Chance, Refusal> {
        let time = self.horizon(time)?;
        Ok(self.regrowth_of(part)?.map_or(Chance::Impossible, |regrowth| regrowth.back_by(time)))
    }

    /// The shortest time by which a part has grown back with at least this chance. The chance must be
    /// above 0 and at most 1. The answer may be longer than the longest time that you can ask about.
    pub fn back_at(&self, part: Part, chance: f64) -> Result<Answer<u64>, Refusal> {
        let threshold = Chance::threshold(chance)?;
        Ok(self.regrowth_of(part)?.and_then(|regrowth| {
            let Wait { earliest, latest, .. } = regrowth.wait();
            let Some(threshold) = threshold else { return latest.ok_or(Never::NoBound) };
            Ok(least(earliest..latest.unwrap_or(TOO_MANY_TRIALS), |time| regrowth.back_by(time).value() >= threshold))
        }))
    }

    fn regrowth_of(&self, part: Part) -> Result<Answer<Regrowth>, Refusal> {
        let body = &self.creature.body;
        if !body.has(part) {
            return Err(Refusal::NoSuchPart);
        }
        Ok(if body.is_missing(part) { self.regrowth_of_missing(part) } else { Ok(Regrowth::Attached) })
    }

    fn regrowth_of_missing(&self, part: Part) -> Answer<Regrowth> {
        let (creature, rules, level) = (self.creature, self.rules, self.creature.regeneration);
        self.alive()?;
        let mut body = creature.body.clone();
        let before = creature.body.missing().take_while(|_| !body.regrow_next().contains(part)).count() as u64;
        match (Timer::new(rules, level), rules.mutation(level).regrow_percent) {
            (Some(timer), _) => {
                let first = (!self.at_any_time).then(|| creature.turns_to_timer().into());
                Ok(Regrowth::ByTimer { timer, first, before })
            }
            (None, percent @ 1..) => Ok(Regrowth::ByChance { percent, before }),
            (None, _) => Err(if level > 0 { Never::NoRegrowth } else { Never::NoRegeneration }),
        }
    }
}

/// How one part comes back. `before` is the number of other parts that regrow ahead of it.
#[derive(Clone, Copy)]
enum Regrowth {
    Attached,
    ByChance {
        percent: i32,
        before: u64,
    },
    ByTimer {
        timer: Timer,
        /// The turn on which the timer next fires, if that is known.
        first: Option<u64>,
        before: u64,
    },
}

impl Regrowth {
    fn wait(self) -> Wait {
        match self {
            Self::Attached => exactly(0),
            Self::ByChance { percent, before } => exactly(0).then(before + 1, by_chance(percent)),
            Self::ByTimer { timer, first, before } => {
                let unknown = || Wait { earliest: 1, mean: timer.mean_at_any_time(), latest: Some(timer.most) };
                first.map_or_else(unknown, exactly).then(before, by_timer(timer))
            }
        }
    }

    fn back_by(self, time: u64) -> Chance {
        let wait = self.wait();
        if time < wait.earliest {
            return Chance::Impossible;
        }
        let still_missing = match self {
            _ if wait.latest.is_some_and(|latest| time >= latest) => return Chance::Certain,
            Self::Attached => return Chance::Certain,
            Self::ByChance { percent, before } => Binomial::new(time, f64::from(percent) / 100.0).at_most(before),
            Self::ByTimer { timer, first: Some(first), before } => timer.outlast(before, time - first),
            Self::ByTimer { timer, first: None, before } => timer.outlast_at_any_time(before, time),
        };
        Chance::Possible((1.0 - still_missing).clamp(0.0, 1.0))
    }
}

impl Wait {
    /// The total of this wait and `times` repeats of another.
    fn then(self, times: u64, each: Self) -> Self {
        Self {
            earliest: self.earliest + times * each.earliest,
            mean: self.mean + times as f64 * each.mean,
            latest: self.latest.zip(each.latest).map(|(first, each)| first + times * each),
        }
    }
}

fn exactly(turns: u64) -> Wait {
    Wait { earliest: turns, mean: turns as f64, latest: Some(turns) }
}

fn by_chance(percent: i32) -> Wait {
    Wait { earliest: 1, mean: 100.0 / f64::from(percent), latest: (percent == 100).then_some(1) }
}

fn by_timer(timer: Timer) -> Wait {
    Wait { earliest: timer.least, mean: timer.mean(), latest: Some(timer.most) }
}
