//! Losing, regaining and removing parts at the host's word. The wiki's **Regeneration** page gives
//! the order of regrowth and the protection of vital parts; the rest is our choice.

use crate::{Death, Events, Part, Parts, Refusal, action::Update};

impl Update<'_> {
    pub fn sever(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &mut self.creature.body;
        Refusal::NoSuchPart.when(!body.has(part))?;
        Refusal::AlreadyMissing.when(body.is_missing(part))?;
        let attached = body.attached();
        let (lost, vital) = (body.limb(part).among(attached), body.vital().among(attached));
        let loses_vital = !vital.among(lost).is_empty();
        Refusal::Protected.when(loses_vital && self.rules.regrow_percent(self.creature.regeneration) >= 100)?;
        body.set_missing(lost, true);
        if loses_vital && vital.among(lost) == vital {
            self.die(Death::Decapitation);
        }
        self.report.parts = lost;
        self.raise(Events::SEVERED);
        Ok(())
    }

    pub fn restore_part(&mut self) -> Result<(), Refusal> {
        Refusal::NothingMissing.when(self.creature.body.is_whole())?;
        self.regrow_next();
        Ok(())
    }

    pub fn restore_limb(&mut self) -> Result<(), Refusal> {
        let body = &self.creature.body;
        self.regrow(body.limb(body.next_to_regrow().ok_or(Refusal::NothingMissing)?));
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
            body.parts().find(|&part| body.is_vital(part)).filter(|_| body.vital().among(body.attached()).is_empty())
        {
            self.regrow(body.missing().filter(|&part| body.limb(part).contains(first)).collect());
        }
    }

    #[inline(never)]
    fn regrow(&mut self, parts: Parts) {
        self.creature.body.set_missing(parts, false);
        self.note_regrown(parts);
    }

    pub fn regrow_next(&mut self) {
        let part = self.creature.body.regrow_next();
        self.note_regrown(part);
    }

    fn note_regrown(&mut self, parts: Parts) {
        self.report.parts = self.report.parts.with(parts);
        self.raise(Events::REGROWN);
    }
}
