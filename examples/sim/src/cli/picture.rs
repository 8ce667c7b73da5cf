//! The file that `--plot` writes.

use super::input::is_stdin;
use crate::failure::Failure;
use same_file::Handle;
use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// A place where a plot may go.
pub struct Picture<'a>(&'a Path);

impl<'a> Picture<'a> {
    /// Checks the place for the plot of what was read from `source`.
    pub fn new(target: &'a Path, source: Option<&Path>) -> Result<Self, Failure> {
        check_target(source, target)
            .map_err(|cause| Failure::Input(format!("--plot {}: {cause}", target.display())))?;
        Ok(Self(target))
    }

    pub fn save(self, svg: &str) -> Result<(), Failure> {
        replace(self.0, svg).map_err(|error| Failure::File(self.0.into(), error))
    }
}

fn check_target(source: Option<&Path>, target: &Path) -> Result<(), &'static str> {
    if target.is_file() {
        let source = source.and_then(|it| if is_stdin(it) { Handle::stdin().ok() } else { regular_file(it) });
        if source.is_some() && source == regular_file(target) {
            return Err("that is the scenario itself");
        }
    } else if target.exists() {
        return Err("that is not a regular file");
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

/// Writes a file whole or not at all.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // Made by hand, so that it has the permissions of any new file and not those of a secret.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path)?;
    Ok(())
}
