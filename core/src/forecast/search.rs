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

#[cfg(test)]
mod tests {
    use super::least_near;
    use core::cell::Cell;

    #[test]
    fn a_closer_guess_takes_fewer_tests() {
        const ANSWER: u64 = 500_000;
        // A guess that is out by 2^n - 1 takes about n tests to pass the answer, and n to come back.
        for (guess, most_tests) in [(ANSWER, 2), (ANSWER - 1, 2), (ANSWER - 1_023, 21), (ANSWER + 1_023, 22)] {
            let tests = Cell::new(0);
            let passes = |number| {
                tests.set(tests.get() + 1);
                number >= ANSWER
            };
            assert_eq!(least_near(guess, 0..1 << 32, passes), ANSWER);
            assert!(tests.get() <= most_tests, "{} tests from {guess}", tests.get());
        }
    }

    #[test]
    fn a_guess_past_the_end_starts_from_the_last_number() {
        let tests = Cell::new(0);
        let passes = |_| {
            tests.set(tests.get() + 1);
            false
        };
        assert_eq!((least_near(5_000, 0..1_000, passes), tests.get()), (1_000, 1));
    }
}
