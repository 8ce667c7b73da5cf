//! Why a line of a scenario was refused.

use crate::number;
use qud_vitals_core::{MissedRange, Refusal, Unit};
use std::fmt;

/// The core's refusal, and the range that was missed if that was the cause.
#[derive(Clone, Copy, PartialEq)]
pub struct Reason {
    pub refusal: Refusal,
    limits: Option<Limits>,
}

/// A [`MissedRange`] without the value, so that a story can fold the lines that miss the same range.
#[derive(Clone, Copy, PartialEq)]
struct Limits {
    name: &'static str,
    unit: Unit,
    least: i32,
    most: i32,
}

impl Reason {
    pub fn new(refusal: Refusal, missed: Option<MissedRange>) -> Self {
        let limits = missed.filter(|_| refusal == Refusal::OutOfRange).map(|missed| {
            let (least, most) = missed.range.into_inner();
            Limits { name: missed.name, unit: missed.unit, least, most }
        });
        Self { refusal, limits }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.limits {
            Some(Limits { name, unit, least, most }) => {
                write!(f, "{name} must be {} for this creature", number::span(unit, &(least..=most)))
            }
            None => self.refusal.fmt(f),
        }
    }
}
