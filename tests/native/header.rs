//! include/qud_vitals.h suits a C compiler, and matches the library.

use qud_vitals_tests::{cc, run};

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
    let header = qud_vitals_tests::read("include/qud_vitals.h");
    let prototypes = header.lines().filter(|line| !line.starts_with("//")).filter_map(|line| line.split_once('('));
    let declared: BTreeSet<_> = prototypes.filter_map(|(start, _)| start.rsplit([' ', '*']).next()).collect();
    let library = qud_vitals_tests::libraries().join("libqud_vitals.so");
    let symbols = run(Command::new("nm").args(["--dynamic", "--defined-only"]).arg(library));
    let exported: BTreeSet<_> = symbols.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    assert!(declared.contains("qv_creature_turn"));
    assert_eq!(exported, declared);
}
