//! include/qud_vitals.h suits a C compiler, and matches the library and the manual.

use qud_vitals_tests::{cc, root, run};
use std::fs;

#[test]
fn the_header_is_freestanding_c99() {
    let compiler_headers = run(cc().arg("-print-file-name=include"));
    let freestanding = ["-std=c99", "-ffreestanding", "-nostdinc", "-isystem", compiler_headers.trim()];
    run(cc().args(freestanding).args(["-fsyntax-only", "-xc", "include/qud_vitals.h"]));
}

#[cfg(target_os = "linux")]
#[test]
fn the_shared_library_exports_the_header_s_functions_and_nothing_else() {
    use std::{collections::BTreeSet, process::Command};
    let header = fs::read_to_string(root().join("include/qud_vitals.h")).unwrap();
    let prototypes = header.lines().filter(|line| !line.starts_with("//")).filter_map(|line| line.split_once('('));
    let declared: BTreeSet<_> = prototypes.filter_map(|(start, _)| start.rsplit([' ', '*']).next()).collect();
    let library = qud_vitals_tests::libraries().join("libqud_vitals.so");
    let symbols = run(Command::new("nm").args(["--dynamic", "--defined-only"]).arg(library));
    let exported: BTreeSet<_> = symbols.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    assert!(declared.contains("qv_creature_act"));
    assert_eq!(exported, declared);
}

/// The C names in some text that are not among these. A name that ends in `_` is only the start of a name.
fn unknown_names<'a>(text: &'a str, known: &[&str]) -> Vec<&'a str> {
    c_names(text).filter(|name| !name.ends_with('_') && !name.ends_with("_NAME") && !known.contains(name)).collect()
}

fn c_names(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| ["qv_", "QV_", "Qv"].iter().any(|prefix| word.starts_with(prefix)))
}

#[test]
fn every_c_name_in_the_manual_is_in_the_header() {
    let header = fs::read_to_string(root().join("include/qud_vitals.h")).unwrap();
    let known = Vec::from_iter(c_names(&header));
    assert_eq!(unknown_names("`qv_creature_turn` or `qv_creature_spin`", &known), ["qv_creature_spin"]);

    let entries = ["docs", "docs/reference"].into_iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    for page in paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        assert_eq!(unknown_names(&text, &known), [""; 0], "in {}", page.display());
    }
}
