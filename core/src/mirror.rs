//! Keeping up with a game that owns HP and water as whole numbers. Setting them would drop our
//! fractions on every action, so only what the game changed is taken on. All of this is our choice.

use crate::{Field, Hp, Refusal, Water, action::Update};

impl Update<'_> {
    pub fn sync(&mut self, hp: i32, water: i32) -> Result<(), Refusal> {
        Refusal::OutOfRange.when(!(0..=self.creature.max_hp).contains(&hp))?;
        Refusal::OutOfRange.when(!(0..=self.rules.capacity().whole()).contains(&water))?;
        self.mirror(hp, water);
        Ok(())
    }

    pub fn follow(&mut self, hp: i32, max_hp: i32, water: i32) -> Result<(), Refusal> {
        // Unlike setting it, a new maximum is neither a wound nor a cure.
        self.creature.max_hp = Field::MaxHp.nearest(max_hp);
        self.creature.hp = self.creature.hp.min(self.creature.full_hp());
        let hp = hp.min(self.creature.max_hp).max(0);
        // Refused, as it should be, for the living and at 0 HP.
        _ = self.revive(Hp::of(hp));
        self.mirror(hp, water.min(self.rules.capacity().whole()).max(0));
        Ok(())
    }

    fn mirror(&mut self, hp: i32, water: i32) {
        self.store_water(self.water() + Water::of(water - self.water().whole()));
        let (theirs, ours) = (Hp::of(hp), Hp::of(self.creature.hp.whole()));
        if theirs < ours {
            self.wound(ours - theirs);
        } else if theirs > ours {
            self.mend(theirs - ours);
        }
    }
}
