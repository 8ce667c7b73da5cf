//! The files that the command writes. Each is written whole or not at all.

use crate::failure::Failure;
use qud_vitals_console::input::{is_stdin, name};
use same_file::Handle;
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};
use tempfile::NamedTempFile;

/// A place where a file may be written.
pub struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Checks that the file which `flag` names can be written. `source` is an input file that must not be overwritten,
    /// together with the word that an error should use for it.
    pub fn new(
        flag: &str,
        target: &'a Path,
        source: Option<(&str, &Path)>,
        check_name: fn(&Path) -> Result<(), &'static str>,
    ) -> Result<Self, Failure> {
        let refuse = |cause: &str| Failure::Input(format!("{flag} {}: {cause}", name(target)));
        if let Some((what, source)) = source
            && is_same_file(source, target)
        {
            return Err(refuse(&format!("that is the {what} itself")));
        }
        check_kind(target).map_err(refuse)?;
        check_name(target).map_err(refuse)?;
        let file = Self(target);
        file.with_draft(|_, _| Ok(()))?;
        Ok(file)
    }

    /// Checks the file that `--plot` names, so that no time is spent on a plot that cannot be saved.
    pub fn for_plot(target: &'a Path, scenario: Option<&Path>) -> Result<Self, Failure> {
        let check_name = |target: &Path| match target.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("svg") => Ok(()),
            _ => Err("the plot's name must end in .svg"),
        };
        Self::new("--plot", target, scenario.map(|path| ("scenario", path)), check_name)
    }

    /// Writes a draft, and then puts it in the file's place.
    pub fn write(self, bytes: &[u8]) -> Result<(), Failure> {
        self.with_draft(|mut draft, path| {
            draft.as_file_mut().write_all(bytes)?;
            if let Ok(old) = fs::metadata(&path) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.persist(&path).map(drop).map_err(|failed| failed.error)
        })
    }

    /// Gives `work` an empty file in the target's folder, and the target's real path.
    fn with_draft(&self, work: impl FnOnce(NamedTempFile, PathBuf) -> io::Result<()>) -> Result<(), Failure> {
        let attempt = || {
            let path = writable(self.0)?;
            // A temporary file is usually private. This one is created here so that it gets the usual permissions.
            let make = |name: &Path| File::create_new(name);
            work(tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), make)?, path)
        };
        uninterrupted(attempt).map_err(|error| Failure::File(self.0.into(), error))
    }
}

fn is_same_file(source: &Path, target: &Path) -> bool {
    let source = if is_stdin(source) { Handle::stdin().ok() } else { regular_file(source) };
    source.is_some() && source == regular_file(target)
}

/// The target must be a regular file, or not exist yet.
fn check_kind(target: &Path) -> Result<(), &'static str> {
    if target.is_file() {
        Ok(())
    } else if target.exists() || target.to_string_lossy().ends_with(std::path::is_separator) {
        Err("that is not a regular file")
    } else if target.is_symlink() {
        Err("that is a link that leads nowhere")
    } else {
        Ok(())
    }
}

/// Opens a path only if it is a regular file. Opening anything else, such as a named pipe, could block.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Returns the real path of a file that may be written. This is checked here because a rename would replace even a
/// read-only file.
fn writable(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => File::options().write(true).open(path).and_then(|_| fs::canonicalize(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => std::path::absolute(path),
        Err(error) => Err(error),
    }
}

/// Blocks Ctrl-C and other signals until the work is done, so that no draft is left behind.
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
