//! The library's versions, and its words for things.

use crate::{constants::*, rules::*, status::*};
use std::ffi::{CStr, c_char};

pub fn text(pointer: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap()
}

#[test]
fn the_versions_are_those_that_users_are_told_of() {
    let announced = format!("It has ABI {}, rules version {},", qv_abi_version(), qv_rules_version());
    assert!(include_str!("../../../CHANGELOG.md").contains(&announced), "{announced}");
    let described =
        |format: &u32| include_str!("../../../docs/reference/saves.md").contains(&format!("# Format {format}"));
    assert_eq!((1..100).rfind(described), Some(qv_save_version()));
}

#[test]
fn every_status_is_named_after_its_constant() {
    let source = concat!(include_str!("../status.rs"), include_str!("../vocabulary.rs"));
    let constants: Vec<_> =
        source.lines().filter_map(|line| line.strip_prefix("pub const QV_")?.split_once(": QvStatus = ")).collect();
    for (name, number) in &constants {
        let status = number.trim_end_matches(';').parse().unwrap();
        assert_eq!(text(qv_status_name(status)), name.to_lowercase());
        assert_ne!(text(qv_status_message(status)), "unknown");
    }
    assert_eq!((-1..200).filter(|&status| text(qv_status_name(status)) != "unknown").count(), constants.len());
    assert_eq!([QV_DEAD, i32::MIN].map(|status| text(qv_status_message(status))), ["the creature is dead", "unknown"]);
}

#[test]
fn levels_have_both_sets_of_names() {
    let names = |flags| [-1, 0, 4, 5].map(|level| text(qv_level_name(level, flags)));
    assert_eq!(names(QV_FLAG_NPC), ["unknown", "Dehydrated!", "Tumescent", "unknown"]);
    assert_eq!(names(u32::MAX), ["unknown", "Desiccated!", "Soaked", "unknown"]);
    assert_eq!(crate::text::c_text::<4>("abc"), *b"abc\0");
}
