//! Finds and reads files in the checkout. tests/support.rs shares this file.

use std::{fs, path::Path};

/// The top of the checkout.
pub fn root() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.find(|folder| folder.join("Cargo.lock").exists()).expect("the workspace has a lock file")
}

/// Reads a text file, given its path from the top of the checkout.
pub fn read(path: impl AsRef<Path>) -> String {
    let path = root().join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()))
}

/// The path of each page of the manual, from the top of the checkout.
pub fn manual_pages() -> Vec<String> {
    let mut paths = Vec::new();
    for folder in ["docs", "docs/reference"] {
        for entry in fs::read_dir(root().join(folder)).expect("a folder of the manual") {
            paths.push(format!("{folder}/{}", entry.expect("a file in it").file_name().display()));
        }
    }
    paths.retain(|path| path.ends_with(".md"));
    paths
}
