//! Random requests for the three stages of an unfinished port, which answers `spend`, then `end_turn`, and
//! then `turn`. A case of these is too short for the regrowth timer to fire.

use super::Author;
use qud_vitals_core::Field;

impl Author {
    pub fn open_plainly(&mut self) {
        self.send("rules classic");
        self.send("new 0000000000000000 humanoid");
    }

    /// Sends a request that a port can answer if it has only water.
    pub fn play_spend(&mut self) {
        match self.rng.u32(..10) {
            0..4 => self.send("spend"),
            4 => {
                let amount = self.water_mark() - self.get(Field::WaterMilli);
                self.send(format!("drink {amount} 0"));
            }
            5 => self.set_flag(),
            _ => {
                let field = self.pick(&[Field::Quickness, Field::WaterMilli, Field::Drams, Field::Autodrink]);
                self.set(field);
            }
        }
    }

    /// Sends a request that a port can answer if it has only water and healing.
    pub fn play_end_turn(&mut self) {
        match self.rng.u32(..10) {
            0..2 => self.send("end_turn"),
            2..4 => self.set(Field::HpCenti),
            4 => {
                let field = self.pick(&[Field::Toughness, Field::Willpower, Field::MaxHp]);
                self.set(field);
            }
            5 => {
                let level = self.rng.u32(0..=10);
                self.send(format!("set regeneration {level}"));
            }
            _ => self.play_spend(),
        }
    }

    /// Sends a request that a port can answer if it has only water, healing and energy.
    pub fn play_turn(&mut self) {
        if self.one_in(3) { self.send("turn") } else { self.play_end_turn() }
    }
}
