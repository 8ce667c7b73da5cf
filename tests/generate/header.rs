//! include/qud_vitals.h is what cbindgen makes of the ffi crate.

use crate::names::suffix;
use qud_vitals_core::{Creature, Rule, Rules};
use qud_vitals_tests::{root, scratch};
use std::{fmt::Write, fs};

/// The two structs of `core` that cross the ABI, as cbindgen should see them: the creature opaque,
/// and the rules with the fields that a macro gives them, which cbindgen does not expand.
fn shared_structs() -> String {
    let mut fields = String::new();
    for &rule in Rule::ALL {
        let suffix = suffix(rule.unit());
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

pub fn generate() -> String {
    let shared = scratch("shared_structs.rs");
    fs::write(&shared, shared_structs()).unwrap();
    let config = cbindgen::Config::from_file(root().join("ffi/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(shared).with_src(root().join("ffi/src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap()
}
