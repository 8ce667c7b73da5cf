//! `for` loops over reports and sets of parts.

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

/// A report's events, as [`Report::iter`] gives them.
// That iterator's type has no name, so this one walks it anew for each of a report's few events.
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

/// A set's parts, as [`Parts::iter`] gives them.
#[derive(Clone, Debug)]
pub struct PartsIter(Parts);

impl Iterator for PartsIter {
    type Item = Part;
    fn next(&mut self) -> Option<Part> {
        self.0.iter().next().inspect(|part| self.0 = Parts::from_bits(self.0.bits() - (1 << part.0)))
    }
}
