//! Cuts a failing case down to the requests that matter.

use super::{
    case::{Case, Mismatch},
    port::{Fault, Port, Program},
    vectors::greeting,
};
use std::{
    mem::discriminant,
    process::Stdio,
    time::{Duration, Instant},
};

/// The search stops after this long, and uses the shortest case that it has found.
const PATIENCE: Duration = Duration::from_secs(15);

/// A case that goes wrong at its last exchange.
pub struct Failing {
    pub case: Case,
    pub fault: Fault,
}

impl Failing {
    pub fn new(mut case: Case, at: usize, fault: Fault) -> Self {
        case.exchanges.truncate(at + 1);
        Self { case, fault }
    }

    fn operation(&self) -> Option<&str> {
        self.case.requests().last()?.split(' ').next()
    }

    /// Whether both failures look like the same bug. This keeps the search from wandering off to another bug.
    fn is_like(&self, other: &Self) -> bool {
        self.operation() == other.operation()
            && match (&self.fault, &other.fault) {
                (Fault::Reply(_, Mismatch::Key { key, .. }), Fault::Reply(_, Mismatch::Key { key: same, .. })) => {
                    key == same
                }
                (Fault::Reply(_, one), Fault::Reply(_, other)) => one == other,
                (one, other) => discriminant(one) == discriminant(other),
            }
    }
}

/// Finds a short case that fails in the same way. It gives `None` if a freshly started program passes the case.
pub fn shrink(program: &Program<'_>, original: &Failing) -> Option<Failing> {
    let mut search = Search { program, port: None, original, deadline: Instant::now() + PATIENCE };
    let whole = search.attempt(original.case.requests().map(String::from).collect())?;
    let mut best = None;
    while let Some(shorter) = search.improve(best.as_ref().unwrap_or(&whole)) {
        best = Some(shorter);
    }
    // The search reuses one running program, which may have kept state between cases. So confirm on a fresh start.
    search.port = None;
    let confirmed = best.and_then(|best| search.attempt(best.case.requests().map(String::from).collect()));
    confirmed.or(Some(whole))
}

struct Search<'a> {
    program: &'a Program<'a>,
    port: Option<Port>,
    original: &'a Failing,
    deadline: Instant,
}

impl Search<'_> {
    fn improve(&mut self, best: &Failing) -> Option<Failing> {
        let (requests, deadline) = (Vec::from_iter(best.case.requests().map(String::from)), self.deadline);
        let candidates = fewer_requests(&requests).chain(simpler_requests(&requests));
        candidates.take_while(|_| Instant::now() < deadline).find_map(|candidate| self.attempt(candidate))
    }

    /// Starts the program afresh, and greets it as a check does.
    fn greeted(&self) -> Option<Port> {
        let mut port = self.program.start(Stdio::null()).ok()?;
        port.play(&greeting()).1.is_none().then_some(port)
    }

    fn attempt(&mut self, requests: Vec<String>) -> Option<Failing> {
        let case = Case::record(&self.original.case.name, requests).ok()?;
        let mut port = self.port.take().or_else(|| self.greeted())?;
        let (replies, fault) = port.play(&case);
        let in_step = fault.as_ref().is_none_or(|fault| match fault {
            Fault::Reply(_, mismatch) => *mismatch != Mismatch::Nonsense && port.recover(),
            _ => false,
        });
        self.port = in_step.then_some(port);
        Some(Failing::new(case, replies.len(), fault?)).filter(|failing| failing.is_like(self.original))
    }
}

/// Lists copies of the requests with one run of them left out, longest runs first. The last request always stays.
fn fewer_requests(requests: &[String]) -> impl Iterator<Item = Vec<String>> {
    let most = requests.len().saturating_sub(1);
    let lengths = std::iter::successors(Some(most), |length| Some(length / 2)).take_while(|&length| length > 0);
    lengths.flat_map(move |length| {
        (length..=most).rev().step_by(length).map(move |end| [&requests[..end - length], &requests[end..]].concat())
    })
}

fn simpler_requests(requests: &[String]) -> impl Iterator<Item = Vec<String>> {
    requests.iter().enumerate().flat_map(move |(at, request)| {
        simpler(request).into_iter().map(move |new| [&requests[..at], &[new], &requests[at + 1..]].concat())
    })
}

/// Lists simpler forms of a request, which have fewer tuned values, fewer turns, or no events to stop at.
fn simpler(request: &str) -> Vec<String> {
    let words: Vec<_> = request.split(' ').collect();
    match words[..] {
        ["rules", ..] => (2..words.len()).map(|at| [&words[..at], &words[at + 1..]].concat().join(" ")).collect(),
        [operation @ ("pass" | "rest"), count, stop] => {
            let count: u32 = count.parse().unwrap_or(0);
            let cuts = (1..32).map(|shift| count >> shift).take_while(|&cut| cut > 0);
            let fewer = cuts.map(|cut| format!("{operation} {} {stop}", count - cut));
            (stop != "-").then(|| format!("{operation} {count} -")).into_iter().chain(fewer).collect()
        }
        _ => Vec::new(),
    }
}
