//! Losing, regaining and removing parts. The wiki's **Regeneration** page gives the order of
//! regrowth and the protection of vital parts. The rest is our choice.

use super::Update;
use crate::{Body, Death, Events, Part, Parts, Refusal};

// Losing parts

impl Update<'_> {
    pub fn sever(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &mut self.creature.body;
        if !body.has(part) {
            return Err(Refusal::NoSuchPart);
        }
        if body.is_missing(part) {
            return Err(Refusal::AlreadyMissing);
        }
        let lost = body.limb(part).among(body.attached());
        let loses_a_vital_part = !lost.among(body.vital()).is_empty();
        let is_protected = self.rules.regrow_percent(self.creature.regeneration) >= 100;
        if loses_a_vital_part && is_protected {
            return Err(Refusal::Protected);
        }

        body.set_missing(lost, true);
        if loses_a_vital_part && !body.has_a_vital_part_attached() {
            self.die(Death::Decapitation);
        }
        self.report.parts = lost;
        self.raise(Events::SEVERED);
        Ok(())
    }

    pub fn remove(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &mut self.creature.body;
        if !body.has(part) {
            return Err(Refusal::NoSuchPart);
        }
        body.remove(body.limb(part));
        Ok(())
    }
}

// Regaining parts

impl Body {
    /// The next part to regrow is the oldest loss that has something to grow from. So an arm comes
    /// back before its hand.
    fn next_to_regrow(&self) -> Option<Part> {
        self.missing().find(|&part| !self.parent_is_missing(part))
    }

    /// Regrows the next part, and returns it as a set. The set is empty if nothing was missing.
    #[cold]
    pub(crate) fn regrow_next(&mut self) -> Parts {
        let part = self.next_to_regrow().map(Parts::only).unwrap_or_default();
        self.set_missing(part, false);
        part
    }
}

impl Update<'_> {
    pub fn restore_part(&mut self) -> Result<(), Refusal> {
        if self.creature.body.is_whole() {
            return Err(Refusal::NothingMissing);
        }
        self.regrow_next();
        Ok(())
    }

    pub fn restore_limb(&mut self) -> Result<(), Refusal> {
        let body = &self.creature.body;
        let Some(root) = body.next_to_regrow() else {
            return Err(Refusal::NothingMissing);
        };
        self.regrow(body.limb(root));
        Ok(())
    }

    pub fn attach(&mut self, part: Part) -> Result<(), Refusal> {
        let body = &self.creature.body;
        if !body.has(part) {
            return Err(Refusal::NoSuchPart);
        }
        if !body.is_missing(part) {
            return Err(Refusal::NothingMissing);
        }
        if body.parent_is_missing(part) {
            return Err(Refusal::ParentMissing);
        }
        self.regrow(Parts::only(part));
        Ok(())
    }

    /// If every vital part is missing, this regrows the first of them and whatever it hangs from.
    pub fn regrow_a_vital_part(&mut self) {
        let body = &self.creature.body;
        if body.has_a_vital_part_attached() {
            return;
        }
        let Some(first_vital) = body.vital().iter().next() else {
            return;
        };
        let with_its_ancestors = body.missing().filter(|&part| body.limb(part).contains(first_vital));
        self.regrow(with_its_ancestors.collect());
    }

    pub fn regrow_next(&mut self) {
        let part = self.creature.body.regrow_next();
        self.note_regrown(part);
    }

    fn regrow(&mut self, parts: Parts) {
        self.creature.body.set_missing(parts, false);
        self.note_regrown(parts);
    }

    fn note_regrown(&mut self, parts: Parts) {
        self.report.parts = self.report.parts.with(parts);
        self.raise(Events::REGROWN);
    }
}
