//! Finds when a number that steps round a circle first falls to a mark. This takes about as many rounds
//! as Euclid's algorithm.

use super::steps_to_cover;

/// A number of steps, and how far they move the number if whole laps of the circle are left out.
#[derive(Clone, Copy)]
struct Stride {
    steps: u64,
    size: u64,
}

impl Stride {
    /// Shortens this stride by adding `times` strides that go the other way.
    fn shorten(&mut self, opposite: Self, times: u64) {
        self.steps += times * opposite.steps;
        self.size -= times * opposite.size;
    }
}

/// The least `n` for which `(start + n x step) mod circle` is at most `mark`, if there is one. `start`
/// must be below `circle`.
///
/// The first such value is lower than every value before it, so only record lows matter. The next
/// record is reached by the stride of fewest steps that goes down without passing 0. Euclid's algorithm
/// finds exactly those strides, by letting an upward stride and a downward stride shorten each other.
pub fn steps_down_to(mark: u64, start: u64, step: u64, circle: u64) -> Option<u64> {
    let mut up = Stride { steps: 1, size: step.checked_rem(circle)? };
    let mut down = Stride { steps: 0, size: circle };
    let mut record = Stride { steps: 0, size: start };
    while record.size > mark {
        if down.size <= record.size {
            record
                .shorten(down, steps_to_cover(record.size - mark, down.size)?.min(record.size.checked_div(down.size)?));
        } else if down.size > up.size {
            // If the upward stride has size 0, the values have started to repeat, and the search ends here.
            down.shorten(up, steps_to_cover(down.size - record.size.max(up.size), up.size)?);
        } else {
            up.shorten(down, up.size.checked_div(down.size)?);
        }
    }
    Some(record.steps)
}

#[cfg(test)]
mod tests {
    use super::steps_down_to;

    #[test]
    fn it_agrees_with_stepping_round_every_small_circle() {
        for circle in 1..24 {
            for (start, mark) in (0..circle).flat_map(|start| (0..circle).map(move |mark| (start, mark))) {
                for step in 0..circle + 3 {
                    let stepped = (0..circle).find(|n| (start + n * step) % circle <= mark);
                    assert_eq!(steps_down_to(mark, start, step, circle), stepped, "{mark} {start} {step} {circle}");
                }
            }
        }
    }
}
