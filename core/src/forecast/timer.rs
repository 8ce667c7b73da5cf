//! The distribution of the regrowth timer's intervals, and of their sums.
//!
//! The top faces of the timer's die give each interval from the least to the most, one face each. Any
//! lower face is raised to the least interval. So a sum of intervals is a fixed part plus some fair
//! dice that count from 0. The number of those dice has a binomial distribution.

use super::binomial::Binomial;
use crate::{Body, Rules};

/// The most dice in any sum here. There is one for each part in the queue, and one more for summing a tail.
const MOST_DICE: usize = Body::MAX_PARTS as usize + 1;

/// The distribution of the turns from one firing of the timer to the next.
#[derive(Clone, Copy)]
pub struct Timer {
    pub least: u64,
    pub most: u64,
    /// The sides of the die.
    die: f64,
}

impl Timer {
    /// The timer at a level of Regeneration, or `None` if no timer runs at that level under these rules.
    pub fn new(rules: &Rules, level: i32) -> Option<Self> {
        let row = rules.mutation(level);
        let (least, most) = (row.timer_min.try_into().ok()?, row.timer_max.try_into().ok()?);
        (least > 0).then(|| Self { least, most, die: rules.timer_roll(level).sides.into() })
    }

    /// The mean interval.
    pub fn mean(self) -> f64 {
        self.least as f64 + self.mean_above_least()
    }

    /// The mean wait for the next firing, from a moment picked at random: `E[T (T + 1)] / 2 E[T]`.
    pub fn mean_at_any_time(self) -> f64 {
        let least = self.least as f64;
        let rest = self.mean_above_least() * (2.0 * least + 1.0 + (2.0 * self.spread() + 1.0) / 3.0);
        (least * (least + 1.0) + rest) / (2.0 * self.mean())
    }

    /// The chance that this many intervals take more than `time` in all.
    pub fn outlast(self, intervals: u64, time: u64) -> f64 {
        let Some(slack) = time.checked_sub(intervals * self.least) else { return 1.0 };
        let (mut tails, place) = Tails::through(slack, self.faces());
        self.mix(intervals, || {
            let chance = tails.from(place).next().unwrap_or(0.0);
            tails.add_die();
            chance
        })
    }

    /// The chance that the wait for the next firing, plus this many intervals, takes more than `time`.
    /// The wait starts at a moment picked at random.
    ///
    /// That wait is `i` with chance `P(T >= i) / E[T]`. Summing over `i` gives the amount that one more
    /// interval adds to the mean overrun, divided by `E[T]`. Neither overrun is above 64 `E[T]`, so
    /// subtracting them loses only two digits.
    pub fn outlast_at_any_time(self, intervals: u64, time: u64) -> f64 {
        (self.overrun(intervals + 1, time) - self.overrun(intervals, time)) / self.mean()
    }

    /// The mean amount by which this many intervals run past `time`. An outcome that ends in time counts as 0.
    fn overrun(self, intervals: u64, time: u64) -> f64 {
        let (fixed, faces) = (intervals * self.least, self.faces());
        // That mean is the sum of the tail chances from `time` up. Adding one die averages `faces`
        // tails in a row. So a few tails of the larger sum, `faces` apart, add up to the whole.
        let (mut tails, place) = Tails::through(time.saturating_sub(fixed) + faces - 1, faces);
        let by_dice = self.mix(intervals, || {
            tails.add_die();
            tails.from(place).sum()
        });
        fixed.saturating_sub(time) as f64 + faces as f64 * by_dice
    }

    /// Averages the values that `next` gives for 0 dice, 1 die and so on. Each value is weighted by the
    /// chance that so many of the intervals roll one of the top faces.
    fn mix(self, intervals: u64, mut next: impl FnMut() -> f64) -> f64 {
        let dice = Binomial::new(intervals, self.faces() as f64 / self.die);
        (0..=intervals).map(|count| dice.exactly(count) * next()).sum()
    }

    fn mean_above_least(self) -> f64 {
        self.spread() * (self.spread() + 1.0) / (2.0 * self.die)
    }

    fn spread(self) -> f64 {
        self.most as f64 - self.least as f64
    }

    fn faces(self) -> u64 {
        self.most - self.least + 1
    }
}

/// The chances that a sum of dice is above `lowest`, above `lowest + faces`, above
/// `lowest + 2 x faces`, and so on. Each die runs from 0 to `faces - 1`.
struct Tails {
    chances: [f64; MOST_DICE],
    dice: u8,
    faces: f64,
    lowest: f64,
}

impl Tails {
    /// Makes the tails for no dice, laid out so that one of them is for `mark`. It also returns the
    /// index of that one.
    fn through(mark: u64, faces: u64) -> (Self, u64) {
        let place = mark.checked_div(faces).unwrap_or(0);
        (Self { chances: [0.0; MOST_DICE], dice: 0, faces: faces as f64, lowest: (mark - place * faces) as f64 }, place)
    }

    fn from(&self, place: u64) -> impl Iterator<Item = f64> {
        self.chances.iter().copied().skip(place.try_into().unwrap_or(MOST_DICE))
    }

    /// With `j` dice of `m` faces, the chance for `x` is a weighted mean of the chances for `x` and
    /// `x - m` with one die fewer. The weights are `x + j` and `j m - x - j`. Nothing cancels, so
    /// rounding errors only add up and are never magnified.
    fn add_die(&mut self) {
        self.dice += 1;
        let total = f64::from(self.dice) * self.faces;
        let (mut weight, mut below) = (self.lowest + f64::from(self.dice), 1.0);
        for chance in &mut self.chances {
            // The chances are 0 from the greatest possible sum upward, and they stay 0.
            if weight >= total {
                break;
            }
            (*chance, below) = ((weight * *chance + (total - weight) * below) / total, *chance);
            weight += self.faces;
        }
    }
}
