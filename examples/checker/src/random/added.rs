//! Random requests for the optional sets. `send` drops any request whose set the port does not have.

use super::{Author, LONGEST_ADVANCE};
use crate::{saves, sets::Sets, wire::hex};
use qud_vitals_core::{
    Command, Field, Hp, MAX_TURNS, Unit, Water,
    vocabulary::{Argument, Kind},
};

impl Author {
    pub fn play_added(&mut self) {
        match self.rng.u32(..120) {
            0..45 => self.added_command(),
            45..55 => self.send("turn"),
            55..67 => self.turns("pass"),
            67..79 => {
                // At full HP a rest has nothing to do.
                if !self.one_in(4) {
                    self.set(Field::HpCenti);
                }
                self.turns("rest");
            }
            79..87 => {
                let added = self.sets.fields().into_iter().filter(|field| !Sets::BASE.know(field.name()));
                let field = self.pick(&Vec::from_iter(added.chain([Field::Quickness])));
                self.set(field);
            }
            87..92 => self.save_or_load(),
            92..96 => {
                self.send("save_rules");
                let save = self.spoil(saves::of_rules(&self.rules()), "rules classic dram=1");
                self.send(format!("load_rules {}", hex(&save)));
                self.send("show_rules");
            }
            96..102 if self.sets.has("dry") => {
                let clock = self.pick(&["actions", "turns"]);
                self.send(format!("forecast_dry {clock}"));
            }
            96..116 => self.odds(),
            _ => ["fingerprint", "fingerprint_rules"].into_iter().for_each(|request| self.send(request)),
        }
    }

    pub fn open_plainly(&mut self) {
        self.send("rules classic");
        self.send("new 0000000000000000 humanoid");
    }

    /// Sends a request that a port can answer if it has only water.
    pub fn play_water(&mut self) {
        match self.rng.u32(..10) {
            0..4 => self.send("act"),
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

    /// Sends a request that a port can answer if it has only water and healing. A case of these is too
    /// short for the regrowth timer to fire.
    pub fn play_water_and_healing(&mut self) {
        match self.rng.u32(..10) {
            0..2 => self.send("act"),
            2..4 => self.set(Field::HpCenti),
            4 => {
                let field = self.pick(&[Field::Toughness, Field::Willpower, Field::MaxHp]);
                self.set(field);
            }
            5 => {
                let level = self.rng.u32(0..=10);
                self.send(format!("set regeneration {level}"));
            }
            _ => self.play_water(),
        }
    }

    /// Sends any command from outside the base set, with arguments that suit their kinds.
    fn added_command(&mut self) {
        let form = self.pick(&Vec::from_iter(Command::FORMS.iter().filter(|form| !Sets::BASE.know(form.name))));
        let arguments: String = form.arguments.iter().map(|argument| format!(" {}", self.argument(argument))).collect();
        let command = format!("{}{arguments}", form.name);
        if self.one_in(3) {
            self.with_dice(&command)
        } else {
            self.send(command)
        }
        // The reply to a command leaves out the body and max_hp, so ask for them.
        if !form.rolls {
            self.send("show");
        }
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

    fn odds(&mut self) {
        if !self.sets.know("lifetime") {
            return;
        }
        let any = f64::from(self.rng.u32(1..1_000_000)) / 1e6;
        let p = self.pick(&[0.5, 0.9, 1.0, 0.25, any, any, any, any, 1e-6, 0.999_999, 0.0]).to_bits();
        let (timer, clock) = (self.pick(&["known", "any_time"]), self.pick(&["actions", "turns"]));
        let (kind, time) = (self.rng.u32(..8), self.within(0..=4 * LONGEST_ADVANCE));
        // Sever a part first, because a whole body has no regrowth to forecast.
        if kind >= 4 && !self.one_in(4) {
            let part = self.part();
            self.send(format!("sever {part}"));
        }
        let part = self.missing_part();
        self.send(match kind {
            0 => format!("forecast_turns {time}"),
            1 => "forecast_rest".into(),
            2 | 3 => format!("lifetime {clock} {p:016x}"),
            4 => format!("forecast_any_time {part}"),
            5 => format!("back_by {timer} {part} {time}"),
            _ => format!("back_at {timer} {part} {p:016x}"),
        });
    }

    fn turns(&mut self, operation: &str) {
        let actions_a_turn = self.get(Field::Quickness) / 100 + 1;
        let stretch = self.stretch(LONGEST_ADVANCE / actions_a_turn);
        let stretch = if self.one_in(30) { format!("{} -", self.pick(&[MAX_TURNS + 1, u32::MAX])) } else { stretch };
        self.send(format!("{operation} {stretch}"));
    }
}
