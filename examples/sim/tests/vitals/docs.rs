//! The manual's examples run as shown.

use crate::{command, feed, repository, stdout};
use std::{fs, path::Path};

/// Whether the lines match a pattern in which `...` stands for any lines.
fn matches(pattern: &[&str], lines: &[&str]) -> bool {
    match pattern {
        [] => lines.is_empty(),
        ["...", rest @ ..] => (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..])),
        [first, rest @ ..] => lines.first() == Some(first) && matches(rest, &lines[1..]),
    }
}

/// Runs the commands in a page's `console` blocks in a folder, and returns how many there were.
/// A `cat` command is not run. Instead, the text shown under it is written to the file that it names.
fn run_examples(page: &str, folder: &Path) -> usize {
    fs::create_dir_all(folder.join("examples/scenarios")).unwrap();
    for file in fs::read_dir(repository().join("examples/scenarios")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join("examples/scenarios").join(file.file_name())).unwrap();
    }
    let page = fs::read_to_string(repository().join(page)).unwrap();
    let blocks = page.split("```").filter_map(|block| block.strip_prefix("console"));
    let mut commands = 0;
    for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let (typed, shown) = example.split_once('\n').unwrap_or((example, ""));
        if let Some(file) = typed.strip_prefix("cat ") {
            fs::write(folder.join(file), shown).unwrap();
            continue;
        }
        let output = feed(command(typed.strip_prefix("vitals ").unwrap()).current_dir(folder), "");
        assert_eq!(output.status.success(), !shown.starts_with("error") && !shown.contains("met"), "{typed}");
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert!(matches(&Vec::from_iter(shown.lines()), &Vec::from_iter(printed.lines())), "{typed}\n{printed}");
        commands += 1;
    }
    commands
}

#[test]
fn a_pattern_fails_on_any_difference() {
    assert!(matches(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "c"], &["a", "b", "c"]));
}

#[test]
fn the_readme_shows_what_its_first_command_prints() {
    let readme = fs::read_to_string(repository().join("README.md")).unwrap();
    let after = |start: &str| readme.split_once(start).unwrap().1;
    let arguments = after("cargo run --release -- ").lines().next().unwrap();
    let shown = after("```text\n").split_once("```").unwrap().0;

    let output = feed(command(arguments).current_dir(repository()), "");
    let printed = String::from_utf8(output.stdout).unwrap();
    let excerpt = format!("...\n{shown}...");
    assert!(matches(&Vec::from_iter(excerpt.lines()), &Vec::from_iter(printed.lines())), "{printed}");
}

#[test]
fn the_guide_to_the_command() {
    assert!(run_examples("docs/command.md", tempfile::tempdir().unwrap().path()) >= 5);
}

#[test]
fn the_scenarios_page() {
    assert!(run_examples("docs/reference/scenarios.md", tempfile::tempdir().unwrap().path()) >= 6);
}

/// This plays the pages' scenarios. The tests crate runs their Rust and C examples.
#[test]
fn the_recipes_are_as_they_expect_with_no_line_refused() {
    let pages = ["docs/how-it-works.md", "docs/recipes.md", "docs/time.md", "docs/effects.md"];
    let pages = pages.map(|page| fs::read_to_string(repository().join(page)).unwrap());
    let blocks = pages.iter().flat_map(|page| page.split("```"));
    let recipes: Vec<_> = blocks.filter_map(|block| block.strip_prefix("scenario")).collect();
    assert!(recipes.len() >= 10);
    for recipe in recipes {
        assert!(recipe.contains("expect") && !stdout("run - --json", recipe).contains("refused"), "{recipe}");
    }
}

#[test]
fn the_commands_page_and_its_pictures() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run_examples("docs/reference/commands.md", folder.path()) >= 9);
    for picture in ["desert.svg", "odds.svg"] {
        let (drawn, shipped) = (folder.path().join(picture), repository().join("docs").join(picture));
        assert!(fs::read(drawn).unwrap() == fs::read(shipped).unwrap(), "docs/{picture} is stale: plot it again");
    }
}
