//! The manual's C programs run as shown, and its C names exist.

use qud_vitals_tests::{link_shared, manual_pages, read, run, scratch};
use std::{fs, path::PathBuf, process::Command};

/// A guide's blocks of code in one language.
fn blocks(guide: &str, language: &str) -> Vec<String> {
    let (text, opening) = (read(format!("docs/{guide}.md")), format!("{language}\n"));
    text.split("```").filter_map(|block| block.strip_prefix(&opening)).map(String::from).collect()
}

/// Compiles each of a guide's C blocks as a program.
fn programs(guide: &str) -> Vec<PathBuf> {
    let compile = |(index, block): (usize, String)| {
        let source = scratch(&format!("{guide}-{index}.c"));
        fs::write(&source, block).unwrap();
        link_shared(&format!("{guide}-{index}"), &[source.to_str().unwrap()])
    };
    blocks(guide, "c").into_iter().enumerate().map(compile).collect()
}

/// The same, for a guide whose programs print nothing and must check themselves with `assert`.
fn self_checking_programs(guide: &str) -> Vec<PathBuf> {
    for block in blocks(guide, "c") {
        assert!(block.contains("assert("), "{block}");
    }
    programs(guide)
}

#[test]
fn the_guide_to_c_shows_what_its_programs_print() {
    let printed = programs("c").into_iter().map(|program| run(&mut Command::new(program)));
    assert_eq!(Vec::from_iter(printed), blocks("c", "text"));
}

#[test]
fn the_hosting_recipes_hold() {
    let programs = self_checking_programs("recipes");
    assert_eq!(programs.len(), 2);
    for program in programs {
        run(&mut Command::new(program));
    }
}

#[test]
fn the_recipe_for_another_pace_holds() {
    run(&mut Command::new(&self_checking_programs("tuning")[0]));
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
    let header = read("include/qud_vitals.h");
    let known = Vec::from_iter(c_names(&header));
    assert_eq!(unknown_names("`qv_creature_turn` or `qv_creature_spin`", &known), ["qv_creature_spin"]);
    for page in manual_pages() {
        assert_eq!(unknown_names(&read(&page), &known), [""; 0], "in {page}");
    }
}
