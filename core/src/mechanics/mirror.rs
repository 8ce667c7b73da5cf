//! Keeping up with a game that holds HP and water as whole numbers. All of this is our choice.
//!
//! Setting our values to the game's would drop our fractions on every action. So we apply only the
//! difference between the game's numbers and our own whole numbers.

use super::Update;
use crate::{Field, Hp, Refusal, Water};

impl Update<'_> {
    pub fn sync(&mut self, hp: i32, water: i32) -> Result<(), Refusal> {
        let hp_fits = (0..=self.creature.max_hp).contains(&hp);
        let water_fits = (0..=self.rules.capacity().whole()).contains(&water);
        if !hp_fits || !water_fits {
            return Err(Refusal::OutOfRange);
        }
        self.mirror(hp, water);
        Ok(())
    }

    pub fn follow(&mut self, hp: i32, max_hp: i32, water: i32) {
        // Setting the maximum as a field would move HP by as much. Here it only caps HP.
        self.creature.max_hp = Field::MaxHp.nearest(max_hp);
        self.creature.hp = self.creature.hp.min(self.creature.max_hp());
        self.creature.hidden_wound = Hp::ZERO;

        let hp = hp.min(self.creature.max_hp).max(0);
        let water = water.min(self.rules.capacity().whole()).max(0);
        if self.creature.is_dead() && hp > 0 {
            self.return_to_life(Hp::of(hp));
        }
        self.mirror(hp, water);
    }

    fn mirror(&mut self, hp: i32, water: i32) {
        let water_gained = Water::of(water - self.water().whole());
        self.store_water(self.water() + water_gained);

        let their_hp = Hp::of(hp);
        let our_hp = Hp::of(self.creature.hp.whole());
        if their_hp < our_hp {
            self.wound(our_hp - their_hp);
        } else if their_hp > our_hp {
            self.gain_hp(their_hp - our_hp);
        }
    }
}
