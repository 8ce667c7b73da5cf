//! Losing, regaining and removing parts at the host's word. The wiki's **Regeneration** page gives
//! the order of regrowth and the protection of vital parts; the rest is our choice.

use crate::{Death, Events, Part, Parts, Refusal, action::Update};

impl Update<'_> {
    pub fn sever(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &mut self.creature.body;
        Refusal::NoSuchPart.when(!body.has(part))?;
        Refusal::AlreadyMissing.when(body.is_missing(part))?;
        let lost = body.limb(part).without(body.missing_set());
        let vital = body.any_vital(lost);
        Refusal::Protected.when(vital && self.rules.regrow_percent(self.creature.regeneration) >= 100)?;
        body.detach(lost);
        if vital && !body.has_a_vital_part_attached() {
            self.die(Death::Decapitation);
        }
        self.report.parts = lost;
        self.raise(Events::SEVERED);
        Ok(())
    }

    /// Regrows the next part and, if `whole_limb`, all that hangs from it.
    pub fn restore(&mut self, whole_limb: bool) -> Result<(), Refusal> {
        let body = &self.creature.body;
        let next = body.next_to_regrow().ok_or(Refusal::NothingMissing)?;
        self.regrow(if whole_limb { body.limb(next) } else { Parts::only(next) });
        Ok(())
    }

    pub fn attach(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &self.creature.body;
        Refusal::NoSuchPart.when(!body.has(part))?;
        Refusal::NothingMissing.when(!body.is_missing(part))?;
        Refusal::ParentMissing.when(body.parent_is_missing(part))?;
        self.regrow(Parts::only(part));
        Ok(())
    }

    pub fn remove(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &mut self.creature.body;
        Refusal::NoSuchPart.when(!body.has(part))?;
        body.remove(body.limb(part));
        Ok(())
    }

    /// If it has vital parts and all are missing, regrows the first, with what that hangs from.
    pub fn regrow_a_vital_part(&mut self) {
        let body = &self.creature.body;
        if let Some(first) =
            body.parts().find(|&part| body.is_vital(part)).filter(|_| !body.has_a_vital_part_attached())
        {
            self.regrow(body.missing().filter(|&part| body.limb(part).contains(first)).collect());
        }
    }

    fn regrow(&mut self, parts: Parts) {
        self.creature.body.reattach(parts);
        self.note_regrown(parts);
    }

    pub fn note_regrown(&mut self, parts: Parts) {
        self.report.parts = self.report.parts.with(parts);
        self.raise(Events::REGROWN);
    }
}
