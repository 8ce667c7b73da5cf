//! What the native tests and the benchmark share. It reads files in the checkout, builds the library, and runs C
//! against it.

#[path = "../ffi/generate/checkout.rs"]
mod checkout;

pub use checkout::{manual_pages, read, root};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::OnceLock,
};

/// Cargo's target folder, found from this executable in `TARGET/PROFILE/deps`.
fn target() -> PathBuf {
    env::current_exe().expect("a path to this executable").ancestors().nth(3).expect("a target folder").into()
}

/// A path for a file that a test makes.
pub fn scratch(name: &str) -> PathBuf {
    let folder = target().join("tmp");
    fs::create_dir_all(&folder).expect("a scratch folder");
    folder.join(name)
}

/// Runs a command and returns what it printed. It must succeed.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    stdout.into_owned()
}

/// Builds a package as it is released, and returns the folder that holds it.
pub fn build(package: &str) -> PathBuf {
    let arguments = ["build", "--release", "--quiet", "--package", package, "--target-dir"];
    run(Command::new(env!("CARGO")).current_dir(root()).args(arguments).arg(target()));
    target().join("release")
}

/// The folder that holds libqud_vitals, which `cargo test` does not build by itself.
pub fn libraries() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| build("qud-vitals-ffi"))
}

/// The C compiler, with the header on its path and warnings as errors.
pub fn cc() -> Command {
    let mut command = Command::new(env::var_os("CC").unwrap_or_else(|| "cc".into()));
    command.current_dir(root()).args(["-Iinclude", "-Wall", "-Wextra", "-pedantic", "-Werror"]);
    command
}

/// Compiles C99 sources at `-O2` against the shared library, and returns the program.
pub fn link_shared(name: &str, sources: &[&str]) -> PathBuf {
    let (program, folder) = (scratch(name), libraries().display());
    let link = [format!("-L{folder}"), format!("-Wl,-rpath,{folder}"), "-lqud_vitals".into()];
    run(cc().args(["-std=c99", "-O2"]).args(sources).args(link).arg("-o").arg(&program));
    program
}

/// Runs the README's program as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/time.md")]
struct Time;

#[cfg(doctest)]
#[doc = include_str!("../docs/effects.md")]
struct Effects;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Rust;

#[cfg(doctest)]
#[doc = include_str!("../docs/reference/languages.md")]
struct Languages;

#[cfg(doctest)]
#[doc = include_str!("../docs/reference/serde.md")]
struct Serde;
