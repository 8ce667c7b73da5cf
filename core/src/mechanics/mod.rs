//! The rules of the game, one step at a time. Start reading at `turn.rs`, which gives the order of
//! the steps, or at the file that is named after a page of the wiki.
//!
//! The words "our choice" mark a rule that the wiki leaves open. A short comment beside a rule value
//! gives its number in the presets. Where they differ, it is written as `classic | overhaul`.

pub mod health;
mod limbs;
mod mirror;
pub mod regeneration;
mod thirst;
pub mod turn;

use crate::{
    Creature, Events, Parts, Report, Rules,
    data::{dice::HostDice, units::unsigned},
};

/// A call in progress: the creature that it changes, and the report of what has happened so far.
/// Each step of the rules is a method of this type.
pub(crate) struct Update<'a> {
    pub creature: &'a mut Creature,
    pub rules: &'a Rules,
    /// If these are given, they are rolled in place of the creature's own dice.
    pub host_dice: Option<HostDice<'a>>,
    pub report: Report,
}

impl<'a> Update<'a> {
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn new(creature: &'a mut Creature, rules: &'a Rules) -> Self {
        let report = Report {
            turns: 0,
            actions: 0,
            events: Events::empty(),
            parts: Parts::default(),
            drams_drunk: 0,
            saves_failed: 0,
            death: None,
            level: creature.level(rules),
        };
        Self { creature, rules, host_dice: None, report }
    }

    pub fn raise(&mut self, event: Events) {
        self.report.events |= event;
    }

    /// Rolls one die. A die with fewer than two sides gives 1 without being rolled.
    #[inline(always)]
    fn roll(&mut self, sides: i32) -> i32 {
        if sides <= 1 {
            return 1;
        }
        let face = match &mut self.host_dice {
            Some(dice) => dice(unsigned(sides)),
            None => self.creature.generator.roll(unsigned(sides)),
        };
        face.cast_signed()
    }

    /// Rolls a number from `least` to `most`, both included.
    fn between(&mut self, least: i32, most: i32) -> i32 {
        let below = least.wrapping_sub(1);
        let sides = most.wrapping_sub(below);
        below.wrapping_add(self.roll(sides))
    }

    /// Rolls for a chance in percent. No die is rolled if the outcome is certain.
    fn chance(&mut self, percent: i32) -> bool {
        match percent {
            ..=0 => false,
            100.. => true,
            _ => self.roll(100) <= percent,
        }
    }
}
