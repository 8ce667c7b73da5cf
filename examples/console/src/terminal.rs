//! Writes to standard output and standard error, and shows progress when they are a terminal.

use crate::words::printable;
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

/// Returns standard error, for passing on what another program writes.
pub fn errors() -> impl Write {
    Screen(io::stderr())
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

/// A line that shows how far slow work has come, if standard error is a terminal. Dropping it erases the line.
pub struct ProgressLine {
    /// When the line should next be shown. It is `None` if standard error is not a terminal.
    due: Option<Instant>,
}

impl ProgressLine {
    const FIRST: Duration = Duration::from_millis(300);
    const EVERY: Duration = Duration::from_millis(100);

    /// Starts the clock. Work that ends quickly shows nothing.
    pub fn start() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + Self::FIRST) }
    }

    /// Shows this text in place of the last, if it is time to.
    pub fn update(&mut self, text: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let text = text();
            say(&text);
            SHOWN.store(text.chars().count(), Relaxed);
            self.due = Some(Instant::now() + Self::EVERY);
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        say("");
    }
}
