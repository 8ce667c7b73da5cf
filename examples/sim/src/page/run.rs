//! `vitals run`, for the page.

use super::{text_in, wording};
use crate::{
    Observer, Scenario, Story,
    failure::Failure,
    number::count,
    play,
    player::{Moment, Stage},
    plot::{self, Layout},
    scenario::Mistake,
    transcript::story::describe,
    words::{printable, sentence},
};
use serde::Serialize;
use std::io::{self, Write};

/// A page can lay out this much of a story at once without stalling.
const MOST_STORY_BYTES: usize = 60_000;
const MOST_NOTES: usize = 100;
/// A scenario is played once for the story, and twice for the plot.
const PLAYS: u32 = 3;

#[derive(Serialize)]
pub struct Answer {
    summary: String,
    /// Whether the command would fail.
    fails: bool,
    notes: Vec<Note>,
    /// This is `None` if the scenario has a mistake, because it is then not played.
    played: Option<Played>,
}

/// A message about one line, or about the whole file.
#[derive(Serialize)]
struct Note {
    line: Option<u32>,
    text: String,
    /// Whether the command would fail because of it.
    fails: bool,
}

#[derive(Serialize)]
struct Played {
    story: String,
    plot: String,
}

impl Note {
    fn new(Mistake { line, cause }: Mistake, fails: bool) -> Self {
        Self { line, text: wording::note(&printable(&cause)), fails }
    }
}

pub fn answer(file: Vec<u8>, width: u32, tell: fn(u32)) -> Result<Answer, Failure> {
    let scenario = match Scenario::read(text_in(&file)) {
        Ok(scenario) => scenario,
        Err(mistakes) => return Ok(refusal(mistakes)),
    };
    let (mut head, mut troubles) = (Head::default(), Troubles::default());
    let progress = &mut Progress { tell, plays: 0, percent: 0 };
    let end = play(&scenario, &mut (&mut Story::new(&mut head), &mut (&mut troubles, &mut *progress)))?;
    let plot = plot::run(&scenario, Layout::within(width), progress)?;

    let verdict = match troubles.unmet {
        0 if scenario.outline.is_test => "Every expectation is met. ".into(),
        0 => String::new(),
        unmet if unmet > MOST_NOTES => format!("{} not met; the first {MOST_NOTES} are marked. ", count(unmet, "line")),
        unmet => format!("{} not met. ", count(unmet, "line")),
    };
    let summary = format!("{verdict}After {}: {}", end.elapsed(), sentence(&describe(&end)));
    Ok(Answer {
        summary,
        fails: !end.as_expected,
        notes: scenario.doubts().map(|doubt| Note::new(doubt, false)).chain(troubles.notes).collect(),
        played: Some(Played { story: head.finish(), plot }),
    })
}

fn refusal(mut mistakes: Vec<Mistake>) -> Answer {
    let summary = match mistakes.len() {
        1 => "It cannot be played until its mistake is mended.".into(),
        2..=MOST_NOTES => format!("It cannot be played until its {} mistakes are mended.", mistakes.len()),
        _ => format!("It cannot be played until its mistakes are mended; the first {MOST_NOTES} are marked."),
    };
    mistakes.truncate(MOST_NOTES);
    mistakes.sort_by_key(|mistake| mistake.line);
    let notes = mistakes.into_iter().map(|mistake| Note::new(mistake, true)).collect();
    Answer { summary, fails: true, notes, played: None }
}

/// Notes the first lines that are not met, and the first that are refused.
#[derive(Default)]
struct Troubles {
    notes: Vec<Note>,
    unmet: usize,
    refused: usize,
}

impl Observer for Troubles {
    fn observe(&mut self, moment: Moment, _: &Stage) -> io::Result<()> {
        if let Some((line, text)) = moment.trouble() {
            let fails = matches!(moment, Moment::Unmet { .. });
            let seen = if fails { &mut self.unmet } else { &mut self.refused };
            *seen += 1;
            self.notes
                .extend((*seen <= MOST_NOTES).then(|| Note::new(Mistake { line: Some(line), cause: text }, fails)));
        }
        Ok(())
    }
}

/// Keeps the first lines that are written to it, and counts the rest.
#[derive(Default)]
struct Head {
    kept: Vec<u8>,
    lines_left_out: usize,
}

impl Write for Head {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.kept.len() < MOST_STORY_BYTES || !self.kept.ends_with(b"\n") {
            self.kept.extend(bytes);
        } else {
            self.lines_left_out += bytes.iter().filter(|&&byte| byte == b'\n').count();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Head {
    fn finish(self) -> String {
        match self.lines_left_out {
            0 => text_in(&self.kept),
            more => {
                format!(
                    "{}\n… The command “vitals run” prints the other {}.\n",
                    text_in(&self.kept),
                    count(more, "line")
                )
            }
        }
    }
}

/// Reports each further percent of the work that is done.
struct Progress {
    tell: fn(u32),
    /// The number of plays that have ended.
    plays: u32,
    percent: u32,
}

impl Observer for Progress {
    fn observe(&mut self, moment: Moment, stage: &Stage) -> io::Result<()> {
        let of_this = 100 * u64::from(stage.length()) / u64::from(stage.outline.length.max(1));
        let percent = (100 * self.plays + of_this as u32) / PLAYS;
        if percent > self.percent {
            self.percent = percent;
            (self.tell)(percent);
        }
        self.plays += u32::from(matches!(moment, Moment::End));
        Ok(())
    }
}
