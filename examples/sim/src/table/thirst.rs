//! How fast each mix of traits loses water.

use super::Sheet;
use crate::{grid::Grid, number::grouped, plan::sure, rules::RuleSet, scenario::time::actions_a_turn};
use qud_vitals_core::{Anatomy, Creature, Field, Flags, Level, RuleError, Rules, Water};
use serde::Serialize;

pub fn sheet(rule_set: &RuleSet, quickness: i32) -> Result<Sheet<Thirst>, RuleError> {
    let rules = rule_set.rules();
    let mut creature = Creature::new(rules, 0, Anatomy::None);
    sure(creature.set(rules, Field::Quickness, quickness));
    let rows = TRAITS.iter().map(|it| Thirst::new(rule_set, creature.clone(), it)).collect::<Result<Vec<_>, _>>()?;
    let rounding = rows.iter().any(|row| row.unrounded.is_some()).then(|| {
        format!("A loss is rounded down to a multiple of {} at each step. Where that changes it, the unrounded loss is given.", grouped(rules.loss_step))
    });
    let pace = actions_a_turn(creature.forecast(rules)?).map(|actions| format!("A turn holds {actions}."));
    let (quickness, most) = (grouped(quickness), grouped(rules.max_water));
    Ok(Sheet {
        title: format!("Water lost an action at Quickness {quickness}, and the actions from {most} to each level."),
        grid: Thirst::grid,
        notes: rounding.into_iter().chain(pace).collect(),
        rows,
    })
}

/// The loss that a reader would get by multiplying the wiki's factors, to four decimals. It is `None` if that is the
/// same as the real loss.
fn unrounded(rules: &Rules, quickness: i32, flags: Flags) -> Option<f64> {
    let factor =
        |flag, over: i32, under: i32| if flags.contains(flag) { f64::from(over) / f64::from(under) } else { 1.0 };
    let product = f64::from(quickness) / f64::from(rules.loss_divisor)
        * factor(Flags::AMPHIBIOUS, rules.loss_divisor, rules.amphibious_loss_divisor)
        * factor(Flags::FASTING_WAY, rules.fasting_way_numerator, rules.fasting_way_denominator)
        * factor(Flags::MIND_OVER_BODY, rules.mind_over_body_numerator, rules.mind_over_body_denominator);
    let loss = f64::from(rules.water_loss(quickness, flags).milli()) / f64::from(Water::ONE.milli());
    let is_product = !flags.intersects(Flags::FATTY_HUMP | Flags::ASLEEP);
    Some((product * 1e4).round() / 1e4).filter(|&product| is_product && product != loss)
}

const BOTH_SKILLS: Flags = Flags::FASTING_WAY.union(Flags::MIND_OVER_BODY);
const TRAITS: &[(&str, Flags)] = &[
    ("None", Flags::empty()),
    ("Fasting Way", Flags::FASTING_WAY),
    ("Mind over Body", Flags::MIND_OVER_BODY),
    ("Both skills", BOTH_SKILLS),
    ("Amphibious", Flags::AMPHIBIOUS),
    ("Amphibious, Fasting Way", Flags::AMPHIBIOUS.union(Flags::FASTING_WAY)),
    ("Amphibious, Mind over Body", Flags::AMPHIBIOUS.union(Flags::MIND_OVER_BODY)),
    ("Amphibious, both skills", Flags::AMPHIBIOUS.union(BOTH_SKILLS)),
    ("Fatty Hump", Flags::FATTY_HUMP),
    ("Asleep", Flags::ASLEEP),
];

/// One mix of traits. The actions to each level are counted from `max_water`.
#[derive(Serialize)]
pub struct Thirst {
    traits: &'static str,
    quickness: i32,
    loss_milli: i32,
    #[serde(skip)]
    unrounded: Option<f64>,
    actions_per_dram: Option<u64>,
    to_quenched: Option<u64>,
    to_thirsty: Option<u64>,
    to_parched: Option<u64>,
    to_dehydrated: Option<u64>,
    rules: String,
}

impl Thirst {
    fn new(
        rule_set: &RuleSet,
        mut creature: Creature,
        &(traits, flags): &(&'static str, Flags),
    ) -> Result<Self, RuleError> {
        let rules = rule_set.rules();
        creature.set_flags(flags, true);
        let quickness = creature.get(rules, Field::Quickness);
        let mut actions = |water: Water, level| {
            creature.set(rules, Field::WaterMilli, water.milli()).expect("checked rules have room for a dram");
            creature.forecast(rules).map(|forecast| forecast.in_turns().actions_down_to(level).ok())
        };
        Ok(Self {
            traits,
            quickness,
            loss_milli: rules.water_loss(quickness, flags).milli(),
            unrounded: unrounded(rules, quickness, flags),
            actions_per_dram: actions(rules.dram, Level::Dehydrated)?,
            to_quenched: actions(rules.max_water, Level::Quenched)?,
            to_thirsty: actions(rules.max_water, Level::Thirsty)?,
            to_parched: actions(rules.max_water, Level::Parched)?,
            to_dehydrated: actions(rules.max_water, Level::Dehydrated)?,
            rules: rule_set.to_string(),
        })
    }

    fn grid<'a>(rows: &'a [Self], rules: &Rules) -> Grid<'a, Self> {
        let wait = |actions: Option<u64>| actions.map_or("never".into(), grouped);
        let heading = |level: Level| format!("{} ({})", level.name(Flags::empty()), grouped(rules.upper_bound(level)));
        let mut grid = Grid::new(rows);
        grid.words("Traits", |row| row.traits.into());
        grid.figures("Loss", |row| grouped(Water::from_milli(row.loss_milli)));
        if rows.iter().any(|row| row.unrounded.is_some()) {
            grid.figures("Unrounded", |row| row.unrounded.map(grouped).unwrap_or_default());
        }
        grid.figures("A dram lasts", |row| row.actions_per_dram.map_or("forever".into(), grouped));
        grid.figures(&heading(Level::Quenched), |row| wait(row.to_quenched));
        grid.figures(&heading(Level::Thirsty), |row| wait(row.to_thirsty));
        grid.figures(&heading(Level::Parched), |row| wait(row.to_parched));
        grid.figures(&heading(Level::Dehydrated), |row| wait(row.to_dehydrated));
        grid
    }
}
