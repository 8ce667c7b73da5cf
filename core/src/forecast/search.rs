//! Searches for the first number that passes a test. Every higher number must pass the test too.

use core::ops::Range;

/// The least number in the range that passes the test, or the end of the range if none does.
pub fn least(Range { mut start, mut end }: Range<u64>, passes: impl Fn(u64) -> bool) -> u64 {
    while start < end {
        let middle = start.midpoint(end);
        if passes(middle) {
            end = middle;
        } else {
            start = middle + 1;
        }
    }
    end
}

/// Finds the same number as `least`, but needs fewer tests if the guess is good. It moves away from the
/// guess in strides that double, until it has stepped over the answer.
pub fn least_near(guess: u64, mut range: Range<u64>, passes: impl Fn(u64) -> bool) -> u64 {
    let (mut probe, mut stride) = (guess.min(range.end - 1), 1);
    while range.contains(&probe) {
        if passes(probe) {
            (range.end, probe) = (probe, probe.saturating_sub(stride));
        } else {
            (range.start, probe) = (probe + 1, probe + stride);
        }
        stride *= 2;
    }
    least(range, passes)
}
