//! Computes one tail of the binomial distribution, quickly enough to be used inside a search.

use super::search::{least, least_near};
use core::f64::consts::TAU;
use libm::{erfc, exp, log, log1p, sqrt};

/// A number of trials that is higher than any question can ask about.
pub const TOO_MANY_TRIALS: u64 = 1 << 32;

/// A sum ends at a term that is this small a share of it. All the later terms add less than 1e-11 of the sum.
const NEGLIGIBLE: f64 = 1e-15;

/// The distribution of the number of hits in some trials. Both numbers are whole, and below 2^53.
#[derive(Clone, Copy)]
pub struct Binomial {
    trials: f64,
    /// The chance of a hit in each trial. It is above 0 and at most 1.
    hit: f64,
}

impl Binomial {
    pub fn new(trials: u64, hit: f64) -> Self {
        Self { trials: trials as f64, hit }
    }

    /// The fewest trials for which the chance of at most `limit` hits is below `chance`. It returns
    /// [`TOO_MANY_TRIALS`] if there is no such number. `hit` must be below 1.
    pub fn trials_until_below(chance: f64, limit: u64, hit: f64) -> u64 {
        let range = limit + 1..TOO_MANY_TRIALS;
        let guess = least(range.clone(), |trials| Self::new(trials, hit).roughly_at_most(limit) < chance);
        least_near(guess, range, |trials| Self::new(trials, hit).at_most(limit) < chance)
    }

    /// The chance of at most `limit` hits. This sums the tail that leads away from the mean, because
    /// the terms of that tail only get smaller.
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

    /// The chance of exactly this many hits, in Loader's saddle-point form. Subtracting logarithms of
    /// factorials would lose their leading digits. In this form, the parts that cancel have been
    /// removed beforehand.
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

    /// Sums the terms from `count` of one outcome down to none, as a multiple of the first term. `odds`
    /// are the odds against that outcome.
    fn tail(self, mut count: f64, odds: f64) -> f64 {
        let (mut term, mut sum) = (1.0, 0.0);
        while term > sum * NEGLIGIBLE {
            sum += term;
            term *= odds * count / (self.trials - count + 1.0);
            count -= 1.0;
        }
        sum
    }

    /// Estimates `at_most` with the normal distribution. Using the deviance keeps the estimate good far
    /// into the tails.
    fn roughly_at_most(self, limit: u64) -> f64 {
        let hits = limit as f64 + 0.5;
        let distance = sqrt(self.deviance(hits).max(0.0)).copysign(self.trials * self.hit - hits);
        erfc(distance) / 2.0
    }

    /// Computes `hits x ln(hits / mean hits) + misses x ln(misses / mean misses)`. Neither count may be 0.
    fn deviance(self, hits: f64) -> f64 {
        let (mean_hits, mean_misses) = (self.trials * self.hit, self.trials * (1.0 - self.hit));
        let surplus = hits - mean_hits;
        hits * log1p(surplus / mean_hits) + (self.trials - hits) * log1p(-surplus / mean_misses)
    }
}

/// The difference between `ln(n!)` and Stirling's formula for it, accurate to 1e-13. `n` is a whole number from 1 up.
fn stirling_error(n: f64) -> f64 {
    if n < 16.0 {
        let factorial = (1..=n as u32).fold(1.0, |product, factor| product * f64::from(factor));
        return log(factorial / sqrt(TAU * n)) - n * log(n) + n;
    }
    let square = n * n;
    (1.0 / 12.0 - (1.0 / 360.0 - (1.0 / 1_260.0 - 1.0 / 1_680.0 / square) / square) / square) / n
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_coins_fall_as_pascal_s_triangle_says() {
        for (heads, ways) in (0..).zip([1.0, 4.0, 6.0, 4.0, 1.0, 0.0]) {
            assert!((Binomial::new(4, 0.5).exactly(heads) - ways / 16.0).abs() < 1e-13, "{heads}");
        }
        assert_eq!([3, 4].map(|hits| Binomial::new(4, 1.0).exactly(hits)), [0.0, 1.0]);
    }

    #[test]
    fn a_limit_far_from_the_mean_does_not_overflow() {
        assert_eq!([40_000, 60_000].map(|limit| Binomial::new(100_000, 0.5).at_most(limit)), [0.0, 1.0]);
    }

    /// A poor estimate would give the same answers, but the search would be many times slower.
    #[test]
    fn the_estimate_is_close() {
        let binomial = Binomial::new(1_000, 0.3);
        for limit in [270, 299, 301, 330] {
            assert!((binomial.roughly_at_most(limit) - binomial.at_most(limit)).abs() < 0.003, "{limit}");
        }
    }

    #[test]
    fn stirling_s_series_agrees_with_the_factorial_where_it_takes_over() {
        let factorial_of_16 = 20_922_789_888_000.0;
        let error = log(factorial_of_16 / sqrt(TAU * 16.0)) - 16.0 * log(16.0) + 16.0;
        assert!((stirling_error(16.0) - error).abs() < 1e-13);
    }
}
