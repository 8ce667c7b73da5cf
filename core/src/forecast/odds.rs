//! The binomial distribution, computed with only `+`, `-`, `*` and `/`. IEEE 754 rounds those four
//! operations in the same way on every platform.

/// A term that is this small a share of the largest cannot change the sum. Neither can all the terms beyond it.
const NEGLIGIBLE: f64 = 1e-30;

/// The chance of at most `limit` failures in `trials`, each of which fails with a chance below 1.
///
/// Factorials lose too many digits at billions of trials, even as logarithms. So the most likely count
/// gets a weight of 1, and each other count's weight is worked out from its neighbour's. The result is
/// then divided by the total weight.
pub fn at_most(limit: u32, trials: u32, failure: f64) -> f64 {
    let odds = failure / (1.0 - failure);
    let mode = (f64::from(trials) * failure) as u32;
    // This is the weight of `count + 1` divided by the weight of `count`.
    let ratio = |count: u32| odds * f64::from(trials - count) / f64::from(count + 1);
    let below = (0..mode).rev().scan(1.0, |weight, count| {
        *weight /= ratio(count);
        Some((count, *weight))
    });
    let above = (mode..trials).scan(1.0, |weight, count| {
        *weight *= ratio(count);
        Some((count + 1, *weight))
    });
    let matters = |&(_, weight): &(u32, f64)| weight > NEGLIGIBLE;
    let (mut within, mut total) = (0.0, 0.0);
    for (count, weight) in below.take_while(matters).chain([(mode, 1.0)]).chain(above.take_while(matters)) {
        total += weight;
        if count <= limit {
            within += weight;
        }
    }
    within / total
}
