//! Random requests for a whole port.

use super::{Author, LONGEST_PASS};
use crate::wire::{Words, list, names};
use qud_vitals_core::{
    Command, Events, Field, Flags, Hp, MAX_TURNS, Unit, Water,
    vocabulary::{Argument, Kind},
};

impl Author {
    pub fn play(&mut self) {
        if self.creature().death().is_some() && self.one_in(3) {
            let hp = self.hp_mark();
            return self.send(format!("revive {hp}"));
        }
        match self.rng.u32(..100) {
            0..42 => self.command(),
            42..48 => self.send("turn"),
            48..60 => self.many_turns("pass"),
            60..64 => {
                // At full HP a rest has nothing to do.
                if !self.one_in(4) {
                    self.set(Field::HpCenti);
                }
                self.many_turns("rest");
            }
            64..67 => self.move_max_hp(),
            67..74 => {
                let field = self.pick(Field::ALL);
                self.set(field);
            }
            74..76 => self.set_flag(),
            76..78 => self.add_part(),
            78..81 => self.tune(false),
            81 => self.send("show"),
            82 => {
                let seed = self.rng.u64(..);
                self.send(format!("reseed {seed:016x}"));
            }
            83..85 => self.formula(),
            85..91 => self.save(),
            _ => self.forecast(),
        }
    }

    /// Lowers the maximum, which may hide part of a wound. After one more request, it raises the maximum again.
    fn move_max_hp(&mut self) {
        let before = self.get(Field::MaxHp);
        let lower = self.within(1..=before);
        self.send(format!("set max_hp {lower}"));
        self.play();
        let higher = self.near(&[before]);
        self.send(format!("set max_hp {higher}"));
        self.send("show");
    }

    fn many_turns(&mut self, operation: &str) {
        let actions_a_turn = self.get(Field::Quickness) / 100 + 1;
        let any = self.within(0..=LONGEST_PASS / actions_a_turn).cast_unsigned();
        let turns = if self.one_in(30) { self.pick(&[MAX_TURNS + 1, u32::MAX]) } else { self.pick(&[any, any, 3]) };
        let some = Events::from_bits_truncate(self.rng.u32(..) & self.rng.u32(..));
        let stop = self.pick(&[Events::empty(), some, Events::all()]);
        self.send(format!("{operation} {turns} {}", names(stop)));
    }

    fn command(&mut self) {
        let is_aimed = !self.one_in(3);
        let command = if is_aimed { self.aimed_command() } else { self.any_command() };
        if self.one_in(4) {
            self.with_dice(&command);
        } else {
            self.send(command);
        }
        // The reply to a command leaves out the body and max_hp, which some commands change.
        if !is_aimed {
            self.send("show");
        }
    }

    /// One of the commonest commands, with an amount that is likely to bring the creature to some limit.
    fn aimed_command(&mut self) -> String {
        let (water, hp, limit) = (self.get(Field::WaterMilli), self.get(Field::HpCenti), Water::LIMIT.milli());
        let any = self.around(0..=limit).saturating_mul(self.pick(&[1, -1]));
        let to_mark = self.water_mark().saturating_sub(water);
        let amount = self.pick(&[any, to_mark]);
        let (any, to_mark) = (self.around(0..=Hp::LIMIT.centi()), (self.hp_mark() - hp).abs());
        let wound = self.pick(&[any, to_mark, to_mark, to_mark]);
        match self.rng.u32(..24) {
            0..3 => format!("drink {amount} {}", self.rng.u32(..2)),
            3..5 => format!("hit {amount}"),
            5..8 => self.pick(&["hit_thistle", "hit_watery", "hit_salty"]).into(),
            8..10 => format!("damage {wound}"),
            10 => format!("heal {wound}"),
            11..15 => format!("sever {}", self.part()),
            15 => self.pick(&["restore_part", "restore_limb"]).into(),
            16 => format!("attach {}", self.missing_part()),
            _ => self.pick(&["spend", "end_turn"]).into(),
        }
    }

    /// Any command in the table, with arguments that suit their kinds.
    fn any_command(&mut self) -> String {
        let form = self.pick(&Vec::from_iter(Command::FORMS));
        let arguments: String = form.arguments.iter().map(|argument| format!(" {}", self.argument(argument))).collect();
        format!("{}{arguments}", form.name)
    }

    fn argument(&mut self, argument: &Argument) -> i32 {
        match argument.kind {
            Kind::Switch => self.rng.i32(0..2),
            Kind::Part => self.part(),
            _ if self.one_in(10) => self.pick(&[i32::MIN, -3, 1_000_001, i32::MAX]),
            Kind::Water => self.water_mark(),
            Kind::Hp => self.hp_mark(),
            Kind::Whole => {
                let ours = Field::ALL.iter().find(|field| field.name() == argument.name).map_or(1, |&field| {
                    match (field.unit(), self.get(field)) {
                        (Unit::Water, milli) => Water::from_milli(milli).whole(),
                        (Unit::Hp, centi) => Hp::from_centi(centi).whole(),
                        (_, whole) => whole,
                    }
                });
                let (any, most) = (self.rng.i32(0..=2 * ours + 9), self.rules().max_water.whole());
                self.near(&[ours, ours, ours, any, any, 0, most])
            }
        }
    }

    fn with_dice(&mut self, command: &str) {
        let (rules, mut creature, mut faces) = (self.rules(), self.creature(), Vec::new());
        let row = rules.mutation(self.get(Field::Regeneration));
        let mut words = Words(command.split_ascii_whitespace());
        let parsed = words.word().and_then(|name| words.command(name)).ok().flatten().expect("it is a command");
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
}
