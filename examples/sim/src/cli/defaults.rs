//! A new creature's water and autodrink do not follow tuned levels of thirst. This module warns of that.

use crate::number::grouped;
use qud_vitals_console::terminal::warn;
use qud_vitals_core::{Anatomy, Creature, Field, Rules, Water};

/// Warns of each default that these rules put at an unusual level, unless the user has set it.
pub fn warn_if_misplaced(rules: &Rules, is_set: impl Fn(Field) -> bool) {
    for field in [Field::WaterMilli, Field::Autodrink] {
        let amount = default_amount(rules, field);
        let level = rules.level(amount);
        let usual_level = Rules::CLASSIC.level(default_amount(&Rules::CLASSIC, field));
        if level == usual_level || is_set(field) {
            continue;
        }
        let name = field.name();
        let (amount, better) = (grouped(amount), grouped(rules.upper_bound(usual_level).milli() / Water::ONE.milli()));
        warn(&format!(
            "a new creature's {name} is {amount}, which under these rules is {level} instead of {usual_level}; \
             set {name} yourself, for example to {better}"
        ));
    }
}

fn default_amount(rules: &Rules, field: Field) -> Water {
    let creature = Creature::new(rules, 0, Anatomy::default());
    if field == Field::WaterMilli { creature.water(rules) } else { Water::new(creature.get(rules, field)) }
}
