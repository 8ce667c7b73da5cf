//! Some answers depend on the order in which floats are added, so a port need not match ours to the
//! last bit. This file says how far a port's answer may be from ours.

use super::{
    library::Library,
    wire::{self, double},
};
use std::{fmt, ops::RangeInclusive};

/// How far a port's chance may be from ours.
const TOLERANCE: f64 = 1e-9;
/// The library accepts a chance that is this far below the one that was asked for.
const SLACK: f64 = 1e-10;

/// Whether both values are chances, and are within the tolerance of each other.
pub fn are_close(key: &str, ours: &str, theirs: &str) -> bool {
    let is_close = |(ours, theirs): (f64, f64)| (ours - theirs).abs() <= TOLERANCE;
    ["survival", "chance"].contains(&key) && double(ours).zip(double(theirs)).is_some_and(is_close)
}

/// The range of 64-bit values that are right for one key, in which `never` is the greatest value. This
/// also works for doubles, because positive doubles sort in the same order as their bits.
#[derive(Clone)]
pub struct Leeway {
    pub key: &'static str,
    range: RangeInclusive<u64>,
}

impl Leeway {
    /// The leeway of the reply that the library has just given, if more than one answer is right.
    pub fn of(library: &mut Library, request: &str, reply: &str) -> Option<Self> {
        let (key, [one, other]) = match request.split(' ').next()? {
            "lifetime" | "back_at" => {
                let (question, p) = request.rsplit_once(' ')?;
                // A certain answer is worked out in integers, so it has no leeway.
                let p = double(p).filter(|&p| p > 0.0 && p < 1.0)?;
                let mut exact_for = |p: f64| {
                    let p = (p + SLACK).clamp(f64::MIN_POSITIVE, 1.0).to_bits();
                    wide(wire::value(&library.answer(&format!("{question} {p:016x}")).ok()?, "time")?)
                };
                ("time", [exact_for(p - TOLERANCE)?, exact_for(p + TOLERANCE)?])
            }
            "forecast_regrowth" if request.contains(" any_time ") => {
                let mean = double(wire::value(reply, "mean")?)?;
                ("mean", [1.0 - TOLERANCE, 1.0 + TOLERANCE].map(|factor| (mean * factor).to_bits()))
            }
            _ => return None,
        };
        (one != other).then(|| Self { key, range: one.min(other)..=one.max(other) })
    }

    pub fn allows(&self, key: &str, value: &str) -> bool {
        key == self.key && wide(value).is_some_and(|value| self.range.contains(&value))
    }
}

fn wide(text: &str) -> Option<u64> {
    if text == "never" { Some(u64::MAX) } else { double(text).map(f64::to_bits).filter(|&bits| bits != u64::MAX) }
}

impl fmt::Display for Leeway {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = if *self.range.end() == u64::MAX { "never".into() } else { format!("{:016x}", self.range.end()) };
        write!(f, "{} may be from {:016x} to {most}", self.key, self.range.start())
    }
}
