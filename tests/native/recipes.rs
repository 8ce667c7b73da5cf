//! The C programs in the recipes and the guide to tuning, which check themselves with `assert`.

use qud_vitals_tests::{build, link_shared, root, run, scratch};
use std::{fs, path::PathBuf, process::Command};

fn read_page(name: &str) -> String {
    fs::read_to_string(root().join("docs").join(name).with_extension("md")).unwrap()
}

/// Compiles each of a page's C blocks as a program.
fn programs(page: &str) -> Vec<PathBuf> {
    let text = read_page(page);
    let blocks = text.split("```").filter_map(|block| block.strip_prefix("c\n"));
    let compile = |(index, block): (usize, &str)| {
        assert!(block.contains("assert("), "{block}");
        let source = scratch(&format!("{page}-{index}.c"));
        fs::write(&source, block).unwrap();
        link_shared(&format!("{page}-{index}"), &[source.to_str().unwrap()])
    };
    blocks.enumerate().map(compile).collect()
}

#[test]
fn the_hosting_recipes_hold() {
    let programs = programs("recipes");
    assert_eq!(programs.len(), 3);
    for program in programs {
        run(&mut Command::new(program));
    }
}

#[test]
fn c_loads_the_rules_that_vitals_saves_from_a_tuning_file() {
    let page = read_page("tuning");
    let (_, listing) = page.split_once("$ cat bar.toml\n").unwrap();
    let (tuning, _) = listing.split_once("$ ").unwrap();
    let folder = scratch("");
    fs::write(folder.join("bar.toml"), tuning).unwrap();
    let mut vitals = Command::new(build("qud-vitals-sim").join("vitals"));
    run(vitals.current_dir(&folder).args(["rules", "--rules-file", "bar.toml", "--save", "bar.sav"]));
    run(Command::new(&programs("tuning")[0]).current_dir(&folder));
}
