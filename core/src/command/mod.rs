//! What a host does to a creature between actions.

pub(crate) mod table;

use crate::{Command, Creature, Field, Refusal, Report, Rules, action::Update, dice::HostDice};

type Step = fn(&mut Update<'_>, &Command) -> Result<(), Refusal>;

/// A command, and the code that carries it out.
pub struct Order {
    command: Command,
    step: Step,
}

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
    #[inline]
    pub fn apply(&mut self, rules: &Rules, command: Command) -> Result<Report, Refusal> {
        self.carry_out(rules, &command.order(), None)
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
        self.carry_out(rules, &command.order(), Some(&mut dice))
    }

    /// For the C ABI: either of those.
    #[doc(hidden)]
    pub fn carry_out<'a>(
        &'a mut self,
        rules: &'a Rules,
        order: &Order,
        dice: Option<HostDice<'a>>,
    ) -> Result<Report, Refusal> {
        let suits_the_dead = matches!(order.command, Command::Follow { .. } | Command::Revive(_) | Command::Remove(_));
        Refusal::Dead.when(self.is_dead() && !suits_the_dead)?;
        let before = dice.is_some().then(|| Numbers::of(self));
        let mut attempt = Attempt { update: Update::new(self, rules, dice), before };
        (order.step)(&mut attempt.update, &order.command)?;
        Refusal::BadRoll.when(attempt.update.bad_roll)?;
        attempt.before = None;
        attempt.update.note_level();
        Ok(attempt.update.finish())
    }
}

/// A command that is taken back if the host's dice give a bad roll, or panic.
struct Attempt<'a> {
    update: Update<'a>,
    before: Option<Numbers>,
}

impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        if let Some(before) = &self.before {
            before.restore(self.update.creature);
        }
    }
}

/// All that there is to take back, since a body changes only after the last roll, and only if all
/// were good. A copy of the whole creature would take a third of firmware's stack.
struct Numbers {
    fields: [i32; Field::ALL.len()],
    heal_pause: u32,
    death: u32,
}

impl Numbers {
    fn of(creature: &Creature) -> Self {
        let mut fields = [0; Field::ALL.len()];
        fields.iter_mut().zip(Field::ALL).for_each(|(value, &field)| *value = creature.stored(field));
        Self { fields, heal_pause: creature.heal_pause, death: creature.death }
    }

    fn restore(&self, creature: &mut Creature) {
        self.fields.iter().zip(Field::ALL).for_each(|(&value, &field)| creature.store(field, value));
        (creature.heal_pause, creature.death) = (self.heal_pause, self.death);
    }
}
