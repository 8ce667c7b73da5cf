//! What a host does to a creature between actions.

pub(crate) mod table;

use crate::{Command, Creature, Refusal, Report, Rules, action::Update, dice::HostDice};

impl Creature {
    /// Carries out a command with the creature's own dice.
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

    /// Carries out a command with the host's dice, and leaves the creature's own as they are.
    ///
    /// `dice` is given a die's sides, always 2 or more, and returns 1 to that number. After any
    /// other result it is not called again, and the command is refused as
    /// [`BadRoll`](Refusal::BadRoll). [`roll`](crate::roll) makes such dice from any generator.
    pub fn apply_with(
        &mut self,
        rules: &Rules,
        command: Command,
        mut dice: impl FnMut(u32) -> u32,
    ) -> Result<Report, Refusal> {
        let mut bad_roll = false;
        let mut checked_dice = |sides: u32| {
            let face = if bad_roll { 1 } else { dice(sides) };
            bad_roll |= !(1..=sides).contains(&face);
            face
        };
        let mut draft = self.clone();
        let report = draft.carry_out(rules, command, Some(&mut checked_dice))?;
        Refusal::BadRoll.when(bad_roll)?;
        *self = draft;
        Ok(report)
    }

    fn carry_out<'a>(
        &'a mut self,
        rules: &'a Rules,
        command: Command,
        dice: Option<HostDice<'a>>,
    ) -> Result<Report, Refusal> {
        let suits_the_dead = matches!(command, Command::Follow { .. } | Command::Revive(_) | Command::Remove(_));
        Refusal::Dead.when(self.is_dead() && !suits_the_dead)?;
        let mut update = Update::new(self, rules, dice);
        match command {
            Command::Act => update.turn(update.creature.water_loss(rules), 1),
            Command::Drink { amount, force } => update.drink(amount, force)?,
            Command::Hit(amount) => update.hit(amount)?,
            Command::HitThistle => update.hit_by_thistle(),
            Command::HitWatery => update.hit(rules.watery_hit)?,
            Command::HitSalty => update.hit_by_salt(),
            Command::Damage(amount) => update.damage(amount)?,
            Command::Heal(amount) => update.heal(amount)?,
            Command::Sever(part) => update.sever(part)?,
            Command::RestorePart => update.restore(false)?,
            Command::RestoreLimb => update.restore(true)?,
            Command::Attach(part) => update.attach(part)?,
            Command::Sync { hp, water } => update.sync(hp, water)?,
            Command::Spend => update.spend(update.creature.water_loss(rules)),
            Command::EndTurn => update.end_turns(1),
            Command::Quaff { force } => update.quaff(force)?,
            Command::Follow { hp, max_hp, water } => update.follow(hp, max_hp, water),
            Command::Revive(hp) => update.revive(hp)?,
            Command::Remove(part) => update.remove(part)?,
        }
        update.note_level();
        Ok(update.finish())
    }
}
