//! The manual's figures are the library's.

use qud_vitals_core::{Hp, Rule, Rules, Unit, Water};
use qud_vitals_tests::root;
use std::fs;

#[test]
fn the_rules_page_lists_every_rule_in_order() {
    let page = fs::read_to_string(root().join("docs/rules.md")).unwrap().replace(',', "");
    let mut rows = page.lines().filter(|line| line.starts_with("| `"));
    for &rule in Rule::ALL {
        let (kind, show): (_, fn(i32) -> String) = match rule.unit() {
            Unit::Water => ("water", |raw| Water::from_milli(raw).to_string()),
            Unit::Hp => ("HP", |raw| Hp::from_centi(raw).to_string()),
            Unit::Switch => ("switch", |raw| raw.to_string()),
            _ => ("number", |raw| raw.to_string()),
        };
        let (least, most) = rule.range().into_inner();
        let [least, most, classic, overhaul] =
            [least, most, Rules::CLASSIC.get(rule), Rules::OVERHAUL.get(rule)].map(show);
        let expected = format!("| `{}` | {kind} | {least} to {most} | {classic} | {overhaul} |", rule.name());
        assert!(rows.next().unwrap().starts_with(&expected), "docs/rules.md should have: {expected}");
    }
    assert_eq!(rows.next(), None);
}
