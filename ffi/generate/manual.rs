//! Writes the manual's tables. Each goes between `<!-- cargo regenerate: NAME -->` and `<!-- end -->` in its page.

use crate::names::{figure, join, parameter, span};
use qud_vitals_core::{Command, Field, Flags, Rule, Rules, Unit};

const START: &str = "<!-- cargo regenerate: ";
const END: &str = "<!-- end -->";

/// Returns the page with each of its generated tables written again.
pub fn fill(page: &str) -> String {
    let Some((before, rest)) = page.split_once(START) else { return page.into() };
    let (name, rest) = rest.split_once(" -->").expect("a table's name");
    let (old, after) = rest.split_once(END).expect("a table's end");
    format!("{before}{START}{name} -->\n\n{}\n{END}{}", table(name, old), fill(after))
}

fn kind(unit: Unit) -> &'static str {
    match unit {
        Unit::Water => "water",
        Unit::Hp => "HP",
        Unit::Switch => "switch",
        _ => "number",
    }
}

fn table(name: &str, old: &str) -> String {
    let (heads, rows) = match name {
        "rules" => {
            ("Name | Kind | Range | classic | overhaul | Basis", join(Rule::ALL, "", |&rule| rule_row(rule, old)))
        }
        "fields" => ("Field | Kind | Range | When new | Meaning", join(Field::ALL, "", |&field| field_row(field))),
        "flags" => ("Flag | Meaning", join(Flags::TERMS, "", |flag| format!("| `{}` | {} |\n", flag.name, flag.about))),
        "commands" => {
            let rows = join(Command::FORMS, "", |form| {
                let takes = form.arguments.iter().map(parameter).chain(form.rolls.then(|| "dice".into()));
                let takes = join(takes, ", ", |name| format!("`{name}`"));
                format!("| `qv_creature_{}` | {takes} | {} |\n", form.name, form.about)
            });
            ("Function | Takes | What it does", rows)
        }
        _ => panic!("the manual asks for a table '{name}', and there is none"),
    };
    format!("| {heads} |\n|{}\n{rows}", "---|".repeat(heads.split('|').count()))
}

/// The last column, the rule's basis, is not generated. It is copied from the old table.
fn rule_row(rule: Rule, old: &str) -> String {
    let (start, unit) = (format!("| `{}` |", rule.name()), rule.unit());
    let basis = old.lines().find(|row| row.starts_with(&start)).and_then(|row| row.rsplit('|').nth(1)).unwrap_or(" ? ");
    let [classic, overhaul] = [Rules::CLASSIC, Rules::OVERHAUL].map(|rules| figure(rules.get(rule), unit));
    format!("{start} {} | {} | {classic} | {overhaul} |{basis}|\n", kind(unit), span(rule.range(), unit))
}

fn field_row(field: Field) -> String {
    let (name, unit, about) = (field.name(), field.unit(), field.about());
    format!(
        "| `{name}` | {} | {} | {} | {about} |\n",
        kind(unit),
        span(field.range(), unit),
        figure(field.initial(), unit)
    )
}

#[test]
fn every_rule_has_a_basis() {
    assert!(
        !crate::read("docs/reference/rules.md").contains("| ? |"),
        "docs/reference/rules.md has a rule whose basis is ?"
    );
}

#[test]
fn a_table_is_mended_and_its_bases_kept() {
    let page = fill("a\n<!-- cargo regenerate: rules -->\n| `dram` | wrong | W; C |\n<!-- end -->\nb");
    assert!(page.contains("| `dram` | water | 0.001 to 1,000,000 | 10,000 | 10,000 | W; C |\n| `parched` |"));
    assert!(page.starts_with("a\n") && page.ends_with("| ? |\n\n<!-- end -->\nb"));
}
