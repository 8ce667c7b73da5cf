//! The file that `--plot` writes.

use super::input::{is_stdin, name};
use crate::failure::Failure;
use same_file::Handle;
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};
use tempfile::NamedTempFile;

/// A place where a plot may go.
pub struct Picture<'a>(&'a Path);

impl<'a> Picture<'a> {
    /// Checks the place for the plot of what was read from `source`, before any time is spent on drawing.
    pub fn new(target: &'a Path, source: Option<&Path>) -> Result<Self, Failure> {
        check_target(source, target).map_err(|cause| Failure::Input(format!("--plot {}: {cause}", name(target))))?;
        let picture = Self(target);
        picture.with_draft(|_, _| Ok(()))?;
        Ok(picture)
    }

    /// Writes the file whole or not at all.
    pub fn save(self, svg: &str) -> Result<(), Failure> {
        self.with_draft(|mut draft, path| {
            draft.as_file_mut().write_all(svg.as_bytes())?;
            if let Ok(old) = fs::metadata(&path) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.persist(&path).map(drop).map_err(|failed| failed.error)
        })
    }

    /// Lends an empty file beside the real path of a target that may be replaced.
    fn with_draft(&self, work: impl FnOnce(NamedTempFile, PathBuf) -> io::Result<()>) -> Result<(), Failure> {
        let attempt = || {
            let path = writable(self.0)?;
            // Made by hand, so that it has the permissions of any new file and not those of a secret.
            let make = |name: &Path| File::create_new(name);
            work(tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), make)?, path)
        };
        uninterrupted(attempt).map_err(|error| Failure::File(self.0.into(), error))
    }
}

fn check_target(source: Option<&Path>, target: &Path) -> Result<(), &'static str> {
    if target.is_file() {
        let source = source.and_then(|it| if is_stdin(it) { Handle::stdin().ok() } else { regular_file(it) });
        if source.is_some() && source == regular_file(target) {
            return Err("that is the scenario itself");
        }
    } else if target.exists() || target.to_string_lossy().ends_with(std::path::is_separator) {
        return Err("that is not a regular file");
    } else if target.is_symlink() {
        return Err("that is a link that leads nowhere");
    }
    match target.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("svg") => Ok(()),
        _ => Err("the plot's name must end in .svg"),
    }
}

/// Opening anything else, such as a named pipe, could block.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Where a path leads. A rename would replace a file that may not be written, so that is asked here.
fn writable(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => File::options().write(true).open(path).and_then(|_| fs::canonicalize(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => std::path::absolute(path),
        Err(error) => Err(error),
    }
}

/// Holds Ctrl-C and its like back until the work is done, so that no draft is left behind.
#[cfg(unix)]
fn uninterrupted(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use nix::sys::signal::{SigSet, SigmaskHow};
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let outcome = work();
    before.thread_set_mask()?;
    outcome
}

#[cfg(not(unix))]
fn uninterrupted(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    work()
}
