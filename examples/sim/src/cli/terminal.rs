//! Writes to standard output and standard error, and shows progress when they are a terminal.

use crate::{
    number::grouped,
    player::{Moment, Observer, Stage},
    words::printable,
};
use std::{
    io::{self, BufWriter, IsTerminal, Write},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// The length of the progress line that is on the screen, or 0 if there is none.
static SHOWN: AtomicUsize = AtomicUsize::new(0);

/// Erases any progress line, and writes to standard error. A failure is ignored, because there is nowhere to report it.
pub fn say(text: &str) {
    let shown = SHOWN.swap(0, Relaxed);
    let erasure = if shown == 0 { String::new() } else { format!("\r{:shown$}\r", "") };
    let _ = io::stderr().write_all((erasure + text).as_bytes());
}

pub fn warn(warning: &str) {
    say(&format!("warning: {}\n", printable(warning)));
}

/// Returns standard output. It is flushed after each line on a terminal, and is written in blocks anywhere else.
pub fn output() -> Box<dyn Write> {
    let out = io::stdout().lock();
    if out.is_terminal() { Box::new(Screen(out)) } else { Box::new(BufWriter::new(out)) }
}

/// A writer that erases the progress line before it writes.
struct Screen<W>(W);

impl<W: Write> Write for Screen<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        say("");
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Shows how far a slow run has come, if standard error is a terminal.
pub struct Progress {
    /// When the progress line should next be shown. It is `None` if standard error is not a terminal.
    due: Option<Instant>,
    /// How far the run had come when the clock was last read.
    length: u32,
}

impl Progress {
    const FIRST: Duration = Duration::from_millis(300);
    const EVERY: Duration = Duration::from_millis(100);
    /// The clock is read at most once in this many actions.
    const STRIDE: u32 = 10_000;

    pub fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + Self::FIRST), length: 0 }
    }
}

impl Observer for Progress {
    fn observe(&mut self, _: Moment, stage: &Stage) -> io::Result<()> {
        if let Some(due) = self.due.filter(|_| stage.length().abs_diff(self.length) >= Self::STRIDE) {
            self.length = stage.length();
            if Instant::now() >= due {
                let line = format!("Playing: {} of at most {}", grouped(self.length), grouped(stage.outline.length));
                say(&line);
                SHOWN.store(line.len(), Relaxed);
                self.due = Some(Instant::now() + Self::EVERY);
            }
        }
        Ok(())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        say("");
    }
}
