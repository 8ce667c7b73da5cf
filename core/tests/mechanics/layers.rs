//! The folders of core/src keep to the design that CONTRIBUTING.md describes.

use std::{fs, path::Path};

/// Fails if any source file in or below that path holds one of the words.
fn forbid(path: &Path, words: &[&str]) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| forbid(&entry.unwrap().path(), words));
        return;
    }
    let source = fs::read_to_string(path).unwrap();
    for word in words {
        assert!(!source.contains(word), "{} may not use `{word}`. CONTRIBUTING.md says why.", path.display());
    }
}

#[test]
fn no_layer_uses_a_later_one_and_every_target_runs_the_same_logic() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    forbid(&source.join("data"), &["mechanics::", "skip::", "forecast::"]);
    forbid(&source.join("mechanics"), &["skip::", "forecast::", "quiet", "cfg"]);
    forbid(&source.join("skip"), &["forecast::"]);
    forbid(&source, &["cfg!", "#[cfg(target", "#[cfg(not(target"]);
}
