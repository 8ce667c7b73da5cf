//! include/qud_vitals.h is what cbindgen makes of the ffi crate.

use qud_vitals_core::{Creature, Rule, Rules, Unit};
use qud_vitals_tests::{cc, root, run, scratch};
use std::{env, fmt::Write, fs};

/// The two structs of `core` that cross the ABI, as cbindgen should see them: the creature opaque,
/// and the rules with the fields that a macro gives them, which cbindgen does not expand.
fn shared_structs() -> String {
    let mut fields = String::new();
    for &rule in Rule::ALL {
        let suffix = match rule.unit() {
            Unit::Water => "_milli",
            Unit::Hp => "_centi",
            _ => "",
        };
        let (classic, overhaul, range) = (Rules::CLASSIC.get(rule), Rules::OVERHAUL.get(rule), rule.range());
        let presets = if classic == overhaul {
            format!("presets {classic}")
        } else {
            format!("classic {classic}, overhaul {overhaul}")
        };
        writeln!(fields, "/// {}\n/// {} to {}; {presets}.", rule.about(), range.start(), range.end()).unwrap();
        writeln!(fields, "pub {}{suffix}: i32,", rule.name()).unwrap();
    }
    format!(
        "/// One creature, dice included. Copy it to preview or roll back; equal creatures are equal bytes.
         /// The bytes are private to one build of the library: use qv_creature_save to keep or send one.
         #[repr(C)] pub struct Creature {{ pub opaque: [u32; {creature_words}] }}
         /// Every number that the mechanics use. Copy a preset, change what you like, call qv_rules_check.
         #[repr(C)] pub struct Rules {{
             /// Set by the presets; leave it.
             pub tag: u32,
             {fields}
             /// For later rules; leave as copied.
             pub reserved: [u32; {reserved_words}],
         }}",
        creature_words = size_of::<Creature>() / 4,
        reserved_words = size_of::<Rules>() / 4 - 1 - Rule::ALL.len(),
    )
}

fn generate() -> String {
    let shared = scratch("shared_structs.rs");
    fs::write(&shared, shared_structs()).unwrap();
    let config = cbindgen::Config::from_file(root().join("ffi/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(shared).with_src(root().join("ffi/src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap()
}

#[test]
fn the_committed_header_is_fresh() {
    let (path, fresh) = (root().join("include/qud_vitals.h"), generate());
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    let stale = fs::read_to_string(path).unwrap() != fresh;
    assert!(!stale, "the header is stale: run `UPDATE_HEADER=1 cargo test -p qud-vitals-tests header`");
}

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
