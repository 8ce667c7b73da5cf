//! include/qud_vitals.h is what cbindgen makes of the ffi crate.

use crate::checkout::root;
use crate::names::{suffix, wrap};
use qud_vitals_core::{Creature, Rule, Rules};
use std::{env, fmt::Write, fs};

/// The two structs of `core` that cross the ABI, as cbindgen should see them: the creature opaque,
/// and the rules with the fields that a macro gives them, which cbindgen does not expand.
fn shared_structs() -> String {
    let mut fields = String::new();
    for &rule in Rule::ALL {
        let suffix = suffix(rule.unit());
        let (classic, overhaul, range) = (Rules::CLASSIC.get(rule), Rules::OVERHAUL.get(rule), rule.range());
        let presets = if classic == overhaul {
            format!("Both presets have {classic}")
        } else {
            format!("Classic has {classic}, and overhaul has {overhaul}")
        };
        let about = format!("{}\nThe range is {} to {}. {presets}.", rule.about(), range.start(), range.end());
        fields += &wrap("/// ", &about);
        writeln!(fields, "pub {}{suffix}: i32,", rule.name()).unwrap();
    }
    format!(
        "/// One creature and its dice. Copy it to preview a move or to undo one. Equal creatures have equal bytes.
         /// The layout is private to one build of the library, so use qv_creature_save to store or send a creature.
         #[repr(C)] pub struct Creature {{ pub opaque: [u32; {creature_words}] }}
         /// Every number that the mechanics use. Copy a preset, change what you like, and then call qv_rules_check.
         #[repr(C)] pub struct Rules {{
             /// The presets set this. Do not change it.
             pub tag: u32,
             {fields}
             /// These words are kept for later rules. Leave them as you copied them.
             pub reserved: [u32; {reserved_words}],
         }}",
        creature_words = size_of::<Creature>() / 4,
        reserved_words = size_of::<Rules>() / 4 - 1 - Rule::ALL.len(),
    )
}

pub fn generate() -> String {
    // cbindgen reads only files, so this one is written beside the executable, in Cargo's target folder.
    let shared = env::current_exe().unwrap().with_file_name("shared_structs.rs");
    fs::write(&shared, shared_structs()).unwrap();
    let config = cbindgen::Config::from_file(root().join("ffi/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(shared).with_src(root().join("ffi/src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap()
}
