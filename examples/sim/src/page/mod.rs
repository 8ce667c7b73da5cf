//! The command as the calculator in examples/calculator uses it. It takes a request in JSON, and answers in JSON. The
//! page's `src/protocol.ts` gives the shape of both.

mod entries;
mod form;
mod journey;
mod line;
mod review;
mod run;
mod sample;
mod steps;
mod table;
mod tuning;
mod wording;

use crate::{failure::Failure, scenario, transcript::json};
use entries::Entries;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct Request {
    job: Job,
    #[serde(default)]
    entries: Entries,
    /// The width that a plot may take, in pixels.
    #[serde(default)]
    width: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Form,
    Review,
    Plan,
    Plots,
    Table,
    Open,
    Run,
}

/// Answers with `{"Ok": ...}` or `{"Err": message}`. During a run, `progress` is called with the percentage that is
/// done.
pub fn answer(request: &[u8], file: Vec<u8>, progress: fn(u32)) -> Vec<u8> {
    let Request { job, entries, width } = match serde_json::from_slice(request) {
        Ok(request) => request,
        Err(error) => return reply::<()>(Err(Failure::Input(error.to_string()))),
    };
    match job {
        Job::Form => reply(Ok(form::Form::new())),
        Job::Review => reply(review::answer(&entries)),
        Job::Plan => reply(journey::answers(&entries)),
        Job::Plots => reply(journey::plots(&entries, width)),
        Job::Table => reply(table::answer(&entries)),
        Job::Open => reply(open(&file)),
        Job::Run => reply(run::answer(file, width, progress)),
    }
}

fn reply<T: Serialize>(outcome: Result<T, Failure>) -> Vec<u8> {
    let mut out = Vec::new();
    json::write_line(&mut out, &outcome.map_err(|failure| failure.to_string())).expect("memory takes any JSON");
    out
}

/// Refuses a file that the browser has decoded, if the command would not take it as text.
fn open(file: &[u8]) -> Result<(), Failure> {
    scenario::lines(&text_in(file)).try_for_each(|line| {
        line.check_decoded().map_err(|cause| Failure::Input(format!("on line {}, {cause}", line.number)))
    })
}

fn text_in(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

/// Returns what the command would print, as a string.
fn printed<E>(write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>) -> Result<String, E> {
    let mut out = Vec::new();
    write(&mut out).map(|()| text_in(&out))
}
