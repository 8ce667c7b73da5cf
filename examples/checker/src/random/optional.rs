//! Random requests for saves and forecasts.

use super::{Author, LONGEST_PASS};
use crate::{saves, wire::hex};
use qud_vitals_core::MAX_TURNS;

impl Author {
    pub fn save(&mut self) {
        match self.rng.u32(..8) {
            0..5 => {
                self.send("save");
                let save = self.spoil(saves::of(&self.creature()), "new 0000000000000000 none");
                self.send(saves::load(&save));
                self.send("show");
            }
            5..7 => {
                self.send("save_rules");
                let save = self.spoil(saves::of_rules(&self.rules()), "rules classic dram=1");
                self.send(format!("load_rules {}", hex(&save)));
                self.send("show_rules");
            }
            _ => {
                self.send("fingerprint");
                self.send("fingerprint_rules");
            }
        }
    }

    /// Damages a save in some way. Or it leaves the save intact and sends `replace`, so that loading has an effect.
    fn spoil(&mut self, mut save: Vec<u8>, replace: &str) -> Vec<u8> {
        let (at, any) = (self.rng.u32(..save.len() as u32 - 4) as usize, self.rng.u8(..));
        match self.rng.u32(..8) {
            0 => save.truncate(at),
            1 => save[at] ^= 1 << (any % 8),
            2 => save.push(any),
            3 => self.send(replace),
            // Bytes 4 and 5 hold the format. It never becomes one that a later release might give a meaning.
            _ if (4..6).contains(&at) => save = saves::patched(&save, 4, &self.pick(&[0_u16, 1, 257]).to_le_bytes()),
            _ => {
                let byte = self.pick(&[0, 1, any, save[at].wrapping_add(1), save[at].wrapping_sub(1)]);
                save = saves::patched(&save, at, &[byte]);
            }
        }
        save
    }

    pub fn forecast(&mut self) {
        let any = f64::from(self.rng.u32(1..1_000_000)) / 1e6;
        let p = self.pick(&[0.5, 0.9, 1.0, 0.25, any, any, any, any, 1e-6, 0.999_999, 0.0]).to_bits();
        let turns = if self.one_in(30) { MAX_TURNS + 1 } else { self.within(0..=4 * LONGEST_PASS).cast_unsigned() };
        let (kind, timer) = (self.rng.u32(..11), self.pick(&["known", "any_time"]));
        // Sever a part first, because a whole body has no regrowth to forecast.
        if kind >= 6 && !self.one_in(4) {
            let part = self.part();
            self.send(format!("sever {part}"));
        }
        let part = self.missing_part();
        self.send(match kind {
            0..3 => format!("forecast {turns}"),
            3 => "forecast_rest".into(),
            4 | 5 => format!("lifetime {p:016x}"),
            6 | 7 => format!("forecast_regrowth {timer} {part}"),
            8 => format!("back_by {timer} {part} {turns}"),
            _ => format!("back_at {timer} {part} {p:016x}"),
        });
    }
}
