//! Commands: what a game does to a creature between turns. The rule behind each one is in `mechanics`.

pub(crate) mod range;
pub(crate) mod table;

use crate::{Command, Creature, Refusal, Report, Rules, data::dice::HostDice, mechanics::Update};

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
    pub fn apply(&mut self, rules: &Rules, command: Command) -> Result<Report, Refusal> {
        self.carry_out(rules, command, None)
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
        let mut had_bad_roll = false;
        let mut checked_dice = |sides| {
            if had_bad_roll {
                return 1;
            }
            let face = dice(sides);
            had_bad_roll = !(1..=sides).contains(&face);
            if had_bad_roll { 1 } else { face }
        };

        // Working on a copy means that a bad roll, or a panic in the dice, leaves the creature as it was.
        let mut copy = self.clone();
        let report = copy.carry_out(rules, command, Some(&mut checked_dice))?;
        if had_bad_roll {
            return Err(Refusal::BadRoll);
        }
        *self = copy;
        Ok(report)
    }

    fn carry_out<'a>(
        &'a mut self,
        rules: &'a Rules,
        command: Command,
        dice: Option<HostDice<'a>>,
    ) -> Result<Report, Refusal> {
        let suits_the_dead = matches!(command, Command::Follow { .. } | Command::Revive(_) | Command::Remove(_));
        if self.is_dead() && !suits_the_dead {
            return Err(Refusal::Dead);
        }
        let mut update = Update::new(self, rules);
        update.host_dice = dice;
        match command {
            Command::Drink { amount, force } => update.drink(amount, force)?,
            Command::Quaff { force } => update.quaff(force)?,
            Command::Hit(amount) => update.hit(amount)?,
            Command::HitThistle => update.hit_thistle(),
            Command::HitWatery => update.hit_watery()?,
            Command::HitSalty => update.hit_salty(),
            Command::Damage(amount) => update.damage(amount)?,
            Command::Heal(amount) => update.heal(amount)?,
            Command::Revive(hp) => update.revive(hp)?,
            Command::Sever(part) => update.sever(part)?,
            Command::RestorePart => update.restore_part()?,
            Command::RestoreLimb => update.restore_limb()?,
            Command::Attach(part) => update.attach(part)?,
            Command::Remove(part) => update.remove(part)?,
            Command::Spend => update.spend_action(),
            Command::EndTurn => update.play_turn(0),
            Command::Follow { hp, max_hp, water } => update.follow(hp, max_hp, water),
            Command::Act => update.play_turn(1),
            Command::Sync { hp, water } => update.sync(hp, water)?,
        }
        update.note_level();
        Ok(update.report)
    }
}
