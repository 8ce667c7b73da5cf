//! Commands: what a game does to a creature between turns. The rule behind each one is in `mechanics`.

pub(crate) mod range;
pub(crate) mod table;
mod turns;

use crate::{Command, Creature, Refusal, Report, Rules, data::dice::HostDice, mechanics::Update};

type Step = fn(&mut Update<'_>, &Command) -> Result<(), Refusal>;

/// A command, together with the code that carries it out.
pub struct Order {
    command: Command,
    step: Step,
}

impl Creature {
    /// Carries out a command with the creature's own dice. A refused command changes nothing.
    ///
    /// ```
    /// # use qud_vitals_core::{Anatomy, Command, Creature, Refusal, Rules, Water};
    /// # let rules = Rules::CLASSIC;
    /// # let mut creature = Creature::new(&rules, 0, Anatomy::Humanoid);
    /// let gulp = Command::Drink { amount: Water::new(25_000), force: false };
    /// assert_eq!(creature.apply(&rules, gulp), Err(Refusal::WouldOverfill));
    /// ```
    #[inline]
    pub fn apply(&mut self, rules: &Rules, command: Command) -> Result<Report, Refusal> {
        command.order().carry_out(self, rules)
    }

    /// Carries out a command with your dice, and leaves the creature's own dice as they are.
    ///
    /// `dice` is given the number of sides, which is always 2 or more. It must return a number from 1
    /// to that number of sides. If it returns anything else, it is not called again, and the command is
    /// refused as [`BadRoll`](Refusal::BadRoll). [`roll`](crate::roll) makes fair dice from any random
    /// number generator.
    pub fn apply_with(
        &mut self,
        rules: &Rules,
        command: Command,
        mut dice: impl FnMut(u32) -> u32,
    ) -> Result<Report, Refusal> {
        command.order().carry_out_with(self, rules, &mut dice)
    }
}

impl Order {
    /// Carries out the command for [`Creature::apply`].
    pub fn carry_out(&self, creature: &mut Creature, rules: &Rules) -> Result<Report, Refusal> {
        self.run(creature, rules, None)
    }

    /// Carries out the command for [`Creature::apply_with`]. It works on a copy, so that a bad roll or
    /// a panic in the dice leaves the creature as it was.
    pub fn carry_out_with(&self, creature: &mut Creature, rules: &Rules, dice: HostDice) -> Result<Report, Refusal> {
        let mut had_bad_roll = false;
        let mut checked_dice = |sides| {
            if had_bad_roll {
                return 1;
            }
            let face = dice(sides);
            had_bad_roll = !(1..=sides).contains(&face);
            if had_bad_roll { 1 } else { face }
        };

        let mut copy = creature.trial_copy();
        let report = self.run(&mut copy, rules, Some(&mut checked_dice))?;
        if had_bad_roll {
            return Err(Refusal::BadRoll);
        }
        *creature = copy;
        Ok(report)
    }

    fn run<'a>(
        &self,
        creature: &'a mut Creature,
        rules: &'a Rules,
        dice: Option<HostDice<'a>>,
    ) -> Result<Report, Refusal> {
        let suits_the_dead = matches!(self.command, Command::Follow { .. } | Command::Revive(_) | Command::Remove(_));
        if creature.is_dead() && !suits_the_dead {
            return Err(Refusal::Dead);
        }
        let mut update = Update::new(creature, rules);
        update.host_dice = dice;
        (self.step)(&mut update, &self.command)?;
        update.note_level();
        Ok(update.finish())
    }
}
