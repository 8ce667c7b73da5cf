//! Every file that the command writes is written here. It is written whole or not at all, and never over an input.

use crate::{
    failure::Failure,
    input::{is_stdin, name},
};
use same_file::Handle;
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};
use tempfile::NamedTempFile;

/// The first bytes of a file are enough to show what it is.
const GLIMPSE: u64 = 4_096;

/// A place where a file may be written.
pub struct OutputFile {
    flag: &'static str,
    path: PathBuf,
}

/// A finished file that has not yet taken its place. Dropping it deletes it.
struct Draft {
    file: NamedTempFile,
    place: PathBuf,
}

impl OutputFile {
    /// Checks that the file which `flag` names can be written, so that no time is spent on work that cannot be saved.
    /// It must be none of the command's `inputs`, each of which comes with what an error should call it.
    pub fn new(flag: &'static str, path: &Path, inputs: &[(&str, Option<&Path>)]) -> Result<Self, Failure> {
        let output = Self { flag, path: path.into() };
        for &(what, input) in inputs {
            if input.is_some_and(|input| is_same_file(input, path)) {
                return Err(output.refusal(&format!("that is the {what} itself")));
            }
        }
        check_kind(path).map_err(|cause| output.refusal(cause))?;
        uninterrupted(|| output.draft(b"").map(drop))?;
        Ok(output)
    }

    /// Refuses to replace a file that holds anything but `what`. `is_one` is given the start of the file.
    pub fn replacing_only(self, what: &str, is_one: impl Fn(&[u8]) -> bool) -> Result<Self, Failure> {
        let mut start = Vec::new();
        if self.path.exists() {
            let read = File::open(&self.path).and_then(|file| file.take(GLIMPSE).read_to_end(&mut start));
            read.map_err(|error| self.failure(error))?;
        }
        if start.is_empty() || is_one(&start) {
            return Ok(self);
        }
        Err(self.refusal(&format!("that file is not {what}, so it is kept; move it, or choose another place")))
    }

    pub fn write(self, bytes: &[u8]) -> Result<(), Failure> {
        Self::write_together(&[(self, bytes)])
    }

    /// Writes a draft of every file, and only then puts the drafts in their places.
    pub fn write_together(files: &[(Self, impl AsRef<[u8]>)]) -> Result<(), Failure> {
        uninterrupted(|| {
            let drafts = files.iter().map(|(output, bytes)| output.draft(bytes.as_ref()));
            for (draft, (output, _)) in drafts.collect::<Result<Vec<_>, _>>()?.into_iter().zip(files) {
                draft.file.persist(draft.place).map_err(|failed| output.failure(failed.error))?;
            }
            Ok(())
        })
    }

    fn draft(&self, bytes: &[u8]) -> Result<Draft, Failure> {
        Draft::new(&self.path, bytes).map_err(|error| self.failure(error))
    }

    fn refusal(&self, cause: &str) -> Failure {
        Failure::Input(format!("{} {}: {cause}", self.flag, name(&self.path)))
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::File(self.path.clone(), error)
    }
}

impl Draft {
    fn new(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let place = writable(target)?;
        // A temporary file is usually private. This one is created here so that it gets the usual permissions.
        let make = |name: &Path| File::create_new(name);
        let mut file = tempfile::Builder::new().make_in(place.parent().unwrap_or(&place), make)?;
        if let Ok(old) = fs::metadata(&place) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        // Some file systems say that they are full only now.
        file.as_file().sync_all()?;
        Ok(Self { file, place })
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
fn uninterrupted(work: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    use nix::sys::signal::{SigSet, SigmaskHow};
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK).map_err(io::Error::from)?;
    let outcome = work();
    before.thread_set_mask().map_err(io::Error::from)?;
    outcome
}

#[cfg(not(unix))]
fn uninterrupted(work: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    work()
}
