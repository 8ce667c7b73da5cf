//! One tail of the binomial distribution, quickly enough to search on.

use super::search::{least, least_near};
use core::f64::consts::TAU;
use libm::{erfc, exp, log, log1p, sqrt};

/// More trials than can be asked about.
pub const TOO_MANY_TRIALS: u64 = 1 << 32;

/// A term this far below the sum so far ends it. All those beyond it add less than 1e-11 of the sum.
const NEGLIGIBLE: f64 = 1e-15;

/// The number of hits in some trials. Both are whole, and below 2^53.
#[derive(Clone, Copy)]
pub struct Binomial {
    trials: f64,
    /// The chance of a hit in each: above 0, and at most 1.
    hit: f64,
}

impl Binomial {
    pub fn new(trials: u64, hit: f64) -> Self {
        Self { trials: trials as f64, hit }
    }

    /// The fewest trials for which the chance of at most `limit` hits is below `chance`, or else
    /// [`TOO_MANY_TRIALS`]. A hit must not be certain.
    pub fn trials_until_below(chance: f64, limit: u64, hit: f64) -> u64 {
        let range = limit + 1..TOO_MANY_TRIALS;
        let guess = least(range.clone(), |trials| Self::new(trials, hit).roughly_at_most(limit) < chance);
        least_near(guess, range, |trials| Self::new(trials, hit).at_most(limit) < chance)
    }

    /// The chance of at most `limit` hits. It sums the tail that leads away from the mean, whose
    /// terms only fall.
    pub fn at_most(self, limit: u64) -> f64 {
        let (hits, miss) = (limit as f64, 1.0 - self.hit);
        if hits >= self.trials {
            1.0
        } else if hits < self.trials * self.hit {
            self.exactly(limit) * self.tail(hits, miss / self.hit)
        } else {
            1.0 - self.exactly(limit + 1) * self.tail(self.trials - hits - 1.0, self.hit / miss)
        }
    }

    /// The chance of so many hits, in Loader's saddle-point form. Logarithms of factorials would
    /// cancel each other's leading digits; here what cancels has been taken out beforehand.
    pub fn exactly(self, hits: u64) -> f64 {
        let (trials, hits) = (self.trials, hits as f64);
        let misses = trials - hits;
        if misses == 0.0 {
            exp(trials * log(self.hit))
        } else if misses < 0.0 || self.hit == 1.0 {
            0.0
        } else if hits == 0.0 {
            exp(trials * log1p(-self.hit))
        } else {
            let correction = stirling_error(trials) - stirling_error(hits) - stirling_error(misses);
            exp(correction - self.deviance(hits)) * sqrt(trials / (TAU * hits * misses))
        }
    }

    /// The terms from `count` of one outcome down to none, as a multiple of the first. `odds` are
    /// those against that outcome.
    fn tail(self, mut count: f64, odds: f64) -> f64 {
        let (mut term, mut sum) = (1.0, 0.0);
        while term > sum * NEGLIGIBLE {
            sum += term;
            term *= odds * count / (self.trials - count + 1.0);
            count -= 1.0;
        }
        sum
    }

    /// A normal estimate of `at_most`. Measuring by the deviance keeps it good far into the tails.
    fn roughly_at_most(self, limit: u64) -> f64 {
        let hits = limit as f64 + 0.5;
        let distance = sqrt(self.deviance(hits).max(0.0)).copysign(self.trials * self.hit - hits);
        erfc(distance) / 2.0
    }

    /// `hits x ln(hits / their mean) + misses x ln(misses / their mean)`, where there are some of each.
    fn deviance(self, hits: f64) -> f64 {
        let (mean_hits, mean_misses) = (self.trials * self.hit, self.trials * (1.0 - self.hit));
        let surplus = hits - mean_hits;
        hits * log1p(surplus / mean_hits) + (self.trials - hits) * log1p(-surplus / mean_misses)
    }
}

/// `ln(n!)` less Stirling's formula for it, within 1e-13, for a whole `n` from 1.
fn stirling_error(n: f64) -> f64 {
    if n < 16.0 {
        let factorial = (1..=n as u32).fold(1.0, |product, factor| product * f64::from(factor));
        return log(factorial / sqrt(TAU * n)) - n * log(n) + n;
    }
    let square = n * n;
    (1.0 / 12.0 - (1.0 / 360.0 - (1.0 / 1_260.0 - 1.0 / 1_680.0 / square) / square) / square) / n
}
