//! The binomial distribution, in the four operations that IEEE 754 rounds the same everywhere.

/// A term this far below the largest cannot move the sum, nor can all those beyond it.
const NEGLIGIBLE: f64 = 1e-30;

/// The chance of at most `limit` failures in `trials`, each of which fails with chance `failure`.
///
/// Factorials, even as logarithms, lose too many digits at billions of trials. So the likeliest
/// count gets weight 1, each neighbour its ratio to the last, and the sum is normalised.
pub fn at_most(limit: u32, trials: u32, failure: f64) -> f64 {
    if failure == 1.0 {
        return f64::from(trials <= limit);
    }
    let odds = failure / (1.0 - failure);
    let mode = (f64::from(trials) * failure) as u32;
    // The weight of count + 1 over the weight of count.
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
