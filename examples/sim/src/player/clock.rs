//! The ways in which a scenario passes time.

use qud_vitals_core::{Command, Creature, Events, Field, Report, Rules};

/// How time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Each turn holds exactly one action, whatever the creature's Quickness is.
    Actions,
    Turns,
    Rest,
}

/// Some turns that were played together.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub clock: Clock,
    pub turns: u32,
    pub actions: u32,
    /// What happened. Its counts of turns and actions may cover only the last turn.
    pub report: Report,
}

impl Clock {
    /// Plays up to this many turns, and returns `None` if it played none. It stops at the events in `stops`, and may
    /// stop at others too.
    pub fn run(self, creature: &mut Creature, rules: &Rules, turns: u32, stops: Events) -> Option<Stretch> {
        let has_one_action_a_turn = creature.get(rules, Field::Quickness) == Field::Quickness.initial();
        let report = match self {
            Self::Actions if !has_one_action_a_turn => return act_until_an_event(creature, rules, turns),
            Self::Actions | Self::Turns => creature.pass(rules, turns, stops),
            Self::Rest => creature.rest(rules, turns, stops),
        };
        let report = report.expect("the player never asks for more than the longest pass");
        (report.turns() > 0).then(|| Stretch { clock: self, turns: report.turns(), actions: report.actions, report })
    }
}

/// Stopping at every event means that the last action's report holds all that happened.
fn act_until_an_event(creature: &mut Creature, rules: &Rules, most: u32) -> Option<Stretch> {
    for actions in 1..=most {
        let report = creature.apply(rules, Command::Act).ok()?;
        if actions == most || !report.events.is_empty() {
            return Some(Stretch { clock: Clock::Actions, turns: actions, actions, report });
        }
    }
    None
}
