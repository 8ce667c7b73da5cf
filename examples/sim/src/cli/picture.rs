//! The file that `--plot` writes.

use super::output::OutputFile;
use crate::failure::Failure;
use std::path::Path;

/// A place where a plot may go.
pub struct Picture<'a>(OutputFile<'a>);

impl<'a> Picture<'a> {
    /// Checks the place for the plot of what was read from `source`, before any time is spent on drawing.
    pub fn new(target: &'a Path, source: Option<&Path>) -> Result<Self, Failure> {
        OutputFile::new("--plot", target, source.map(|path| ("scenario", path)), check_name).map(Self)
    }

    /// Writes the file whole or not at all.
    pub fn save(self, svg: &str) -> Result<(), Failure> {
        self.0.write(svg.as_bytes())
    }
}

fn check_name(target: &Path) -> Result<(), &'static str> {
    match target.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("svg") => Ok(()),
        _ => Err("the plot's name must end in .svg"),
    }
}
