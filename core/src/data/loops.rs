//! Lets a `for` loop run over a report or a set of parts.

use crate::{Event, Part, Parts, Report};

impl IntoIterator for Report {
    type Item = Event;
    type IntoIter = ReportIter;
    fn into_iter(self) -> ReportIter {
        ReportIter { report: self, given: 0 }
    }
}

impl IntoIterator for &Report {
    type Item = Event;
    type IntoIter = ReportIter;
    fn into_iter(self) -> ReportIter {
        (*self).into_iter()
    }
}

/// An iterator over a report's events, in the same order as [`Report::iter`].
// The type of that iterator cannot be named or stored, so `next` starts it again each time. A report has few events.
#[derive(Clone, Debug)]
pub struct ReportIter {
    report: Report,
    given: usize,
}

impl Iterator for ReportIter {
    type Item = Event;
    fn next(&mut self) -> Option<Event> {
        self.report.iter().nth(self.given).inspect(|_| self.given += 1)
    }
}

impl IntoIterator for Parts {
    type Item = Part;
    type IntoIter = PartsIter;
    fn into_iter(self) -> PartsIter {
        PartsIter(self)
    }
}

/// An iterator over the parts in a set, in the same order as [`Parts::iter`].
#[derive(Clone, Debug)]
pub struct PartsIter(Parts);

impl Iterator for PartsIter {
    type Item = Part;
    fn next(&mut self) -> Option<Part> {
        self.0.iter().next().inspect(|part| self.0 = Parts::from_bits(self.0.bits() - (1 << part.0)))
    }
}
