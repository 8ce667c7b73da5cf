//! Where a test starts to pass. Every number above one that passes must pass too.

use core::ops::Range;

/// The least number in the range that passes, or else the range's end.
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

/// The same, in fewer tests the better the guess is. Strides double until one passes the answer.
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
