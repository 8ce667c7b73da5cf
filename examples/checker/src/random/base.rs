//! The random requests of release 1. Neither the requests nor the draws that choose them may ever change.

use super::{Author, LONGEST_ADVANCE};
use crate::{
    saves,
    wire::{Words, list, names},
};
use qud_vitals_core::{Command, Events, Field, Flags, Hp, Water};

impl Author {
    pub fn play(&mut self) {
        if self.creature().death().is_some() && self.one_in(2) {
            return self.set(Field::HpCenti);
        }
        match self.rng.u32(..100) {
            0..40 => {
                let command = self.command();
                self.send(command);
            }
            40..50 => {
                let command = if self.one_in(2) { "act".into() } else { self.command() };
                self.with_dice(&command);
            }
            50..66 => {
                let stretch = self.stretch(LONGEST_ADVANCE);
                self.send(format!("advance {stretch}"));
            }
            66..78 => {
                let field = self.pick(&self.sets.fields());
                self.set(field);
            }
            78..81 => self.set_flag(),
            81..83 => self.add_part(),
            83..86 => self.tune(false),
            86..88 => self.send("show"),
            88 => {
                let seed = self.rng.u64(..);
                self.send(format!("reseed {seed:016x}"));
            }
            89..92 => self.formula(),
            92..96 => self.save_or_load(),
            96..98 => {
                let part = self.missing_part();
                self.send(format!("forecast_regrowth {part}"));
            }
            _ => {
                let actions = self.within(0..=LONGEST_ADVANCE);
                self.send(format!("forecast {actions}"));
            }
        }
    }

    /// The arguments of a request that plays many turns or actions: how many, and the events to stop at.
    pub fn stretch(&mut self, most: i32) -> String {
        let any = self.within(0..=most);
        let all: Events = Events::all().iter().filter(|&event| self.sets.know(&names(event))).collect();
        let some = all & Events::from_bits_truncate(self.rng.u32(..) & self.rng.u32(..));
        format!("{} {}", self.pick(&[any, any, 3]), names(self.pick(&[Events::empty(), some, all])))
    }

    fn command(&mut self) -> String {
        let (water, hp, limit) = (self.get(Field::WaterMilli), self.get(Field::HpCenti), Water::LIMIT.milli());
        let any = self.around(0..=limit).saturating_mul(self.pick(&[1, -1]));
        let to_mark = self.water_mark().saturating_sub(water);
        let amount = self.pick(&[any, to_mark]);
        let (any, to_mark) = (self.around(1..=Hp::LIMIT.centi()), (self.hp_mark() - hp).abs());
        let wound = self.pick(&[any, to_mark, to_mark, to_mark]);
        match self.rng.u32(..22) {
            0..3 => format!("drink {amount} {}", self.rng.u32(..2)),
            3..5 => format!("hit {amount}"),
            5..8 => self.pick(&["hit_thistle", "hit_watery", "hit_salty"]).into(),
            8..10 => format!("damage {wound}"),
            10 => format!("heal {wound}"),
            11..15 => format!("sever {}", self.part()),
            15 => self.pick(&["restore_part", "restore_limb"]).into(),
            16 => format!("attach {}", self.missing_part()),
            17 => {
                let (hp, water, most) = (hp / 100, water / 1_000, self.rules().max_water.whole());
                let hp = self.near(&[hp, hp, hp / 2, 0, self.get(Field::MaxHp)]);
                format!("sync {hp} {}", self.near(&[water, water, water / 2, 0, most]))
            }
            _ => "act".into(),
        }
    }

    pub fn with_dice(&mut self, command: &str) {
        let (rules, mut creature, mut faces) = (self.rules(), self.creature(), Vec::new());
        let row = rules.mutation(self.get(Field::Regeneration));
        let mut words = Words(command.split_ascii_whitespace());
        let parsed = words.word().and_then(|name| words.command(name)).ok().flatten().unwrap_or(Command::Act);
        // A rehearsal on a copy shows which dice will be asked for.
        let _ = creature.apply_with(&rules, parsed, |sides| {
            let sides = sides.cast_signed();
            let any = self.rng.i32(1..=sides);
            let face = self.near(&[1, any, sides, rules.save_target, row.cure_percent, row.regrow_percent]);
            let face = if self.one_in(12) { self.pick(&[0, sides + 1]) } else { face.clamp(1, sides) };
            faces.push(face);
            face.cast_unsigned()
        });
        match self.rng.u32(..12) {
            0 => drop(faces.pop()),
            1 => faces.push(1),
            _ => {}
        }
        self.send(format!("with {} {command}", list(faces)));
    }

    fn formula(&mut self) {
        let [quickness, toughness, willpower, level] =
            [Field::Quickness, Field::Toughness, Field::Willpower, Field::Regeneration]
                .map(|field| self.within(field.range()));
        let request = match self.rng.u32(..5) {
            0 => format!("modifier {toughness}"),
            1 => format!("level {}", self.water_mark().clamp(0, Water::LIMIT.milli())),
            2 => format!("loss {quickness} {}", names(Flags::from_bits_truncate(self.rng.u32(..9)))),
            3 => format!("heal_rate {toughness} {willpower} {level}"),
            _ => format!("mutation {level}"),
        };
        self.send(request);
    }

    pub fn save_or_load(&mut self) {
        self.send("save");
        let save = self.spoil(saves::of(&self.creature()), "new 0000000000000000 none");
        self.send(saves::load(&save));
        self.send("show");
    }

    /// Damages a save in some way. Or it leaves the save intact and sends `replace`, so that loading has an effect.
    pub fn spoil(&mut self, mut save: Vec<u8>, replace: &str) -> Vec<u8> {
        let (at, any) = (self.rng.u32(..save.len() as u32 - 4) as usize, self.rng.u8(..));
        match self.rng.u32(..8) {
            0 => save.truncate(at),
            1 => save[at] ^= 1 << (any % 8),
            2 => save.push(any),
            3 => self.send(replace),
            _ => {
                let byte = self.pick(&[0, 1, any, save[at].wrapping_add(1), save[at].wrapping_sub(1)]);
                save = saves::patched(&save, at, &[byte]);
            }
        }
        save
    }
}
