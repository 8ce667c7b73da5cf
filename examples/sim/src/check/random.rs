//! Random cases. Each request is chosen with the creature in view, so that it lands on an edge
//! of the state that the creature is in far more often than blind luck would.

use super::{
    case::{Case, Step},
    library::Library,
    saves,
    sets::Sets,
    wire::{Words, list, names},
};
use fastrand::Rng;
use qud_vitals_core::{Anatomy, Body, Command, Creature, Events, Field, Flags, Hp, Level, Rule, Rules, Water};
use std::ops::RangeInclusive;

/// The most actions in one `advance`, since a port may take them one at a time.
const LONGEST_ADVANCE: i32 = 6_000;

/// The case of that number, for a port with these sets. It does not depend on the cases before it, and if its number is
/// odd it uses only what release 1 had.
pub fn case(seed: u32, number: u32, sets: Sets) -> Case {
    let sets = if number % 2 == 1 { sets.less(Sets::ALL.less(Sets::ASSUMED)) } else { sets };
    let rng = Rng::with_seed(u64::from(seed) << 32 | u64::from(number));
    let mut author = Author { rng, library: Library::default(), steps: Vec::new(), sets };
    author.open();
    for _ in 0..author.rng.u32(5..30) {
        author.play();
    }
    author.send("show");
    Case { name: format!("random case {number} of seed {seed}"), steps: author.steps }
}

struct Author {
    rng: Rng,
    library: Library,
    steps: Vec<Step>,
    sets: Sets,
}

impl Author {
    /// Adds a request, unless it or its reply needs a set that the port lacks.
    fn send(&mut self, request: impl Into<String>) {
        let (request, mut library) = (request.into(), self.library.clone());
        if self.sets.contains(Sets::of_line(&request)) {
            let reply = library.answer(&request).expect("a random request follows the protocol");
            let step = Step { request, reply };
            if self.sets.contains(step.needs()) {
                self.steps.push(step);
                self.library = library;
            }
        }
    }

    fn rules(&self) -> Rules {
        self.library.rules.unwrap_or_default()
    }

    fn creature(&self) -> Creature {
        self.library.creature.clone().unwrap_or_else(|| Creature::new(&self.rules(), 0, Anatomy::None))
    }

    fn get(&self, field: Field) -> i32 {
        self.creature().get(&self.rules(), field)
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }

    /// One of these numbers, or a neighbour.
    fn near(&mut self, marks: &[i32]) -> i32 {
        self.pick(marks).saturating_add(self.pick(&[-1, 0, 0, 1]))
    }

    /// A number in range, of any magnitude, and now and then an end.
    fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (least, most) = range.into_inner();
        if self.one_in(8) {
            return self.pick(&[least, most]);
        }
        let shift = self.rng.u32(..=(most - least).max(1).ilog2());
        least + self.rng.i32(0..=(most - least) >> shift)
    }

    /// The same, but now and then out of range.
    fn around(&mut self, range: RangeInclusive<i32>) -> i32 {
        let outside = [range.start() - 1, range.end() + 1, i32::MIN, i32::MAX];
        if self.one_in(12) { self.pick(&outside) } else { self.within(range) }
    }

    fn open(&mut self) {
        self.tune(true);
        let (seed, humanoid) = (self.rng.u64(..), !self.one_in(4));
        self.send(format!("new {seed:016x} {}", if humanoid { "humanoid" } else { "none" }));
        if !humanoid {
            let parts = if self.one_in(8) { 72 } else { self.rng.u32(..10) };
            (0..parts).for_each(|_| self.add_part());
        }
        for field in self.sets.fields() {
            if self.one_in(2) || (field == Field::Regeneration && self.one_in(2)) {
                self.set(field);
            }
        }
        (0..self.rng.u32(..3)).for_each(|_| self.set_flag());
    }

    /// Takes a preset with some changes. Unless they must be valid, they may fail the check.
    fn tune(&mut self, valid: bool) {
        let (name, mut rules) = self.pick(&[("classic", Rules::CLASSIC), ("overhaul", Rules::OVERHAUL)]);
        let mut request = format!("rules {name}");
        let (known, mut changes) = (self.sets.rules(), Vec::new());
        if self.one_in(5) {
            // These have to move together, which single changes seldom manage.
            let most = self.within(1_000..=Water::LIMIT.milli());
            let fraction = [(Rule::MaxWater, 1), (Rule::Quenched, 2), (Rule::Thirsty, 3), (Rule::Parched, 7)];
            let fraction = fraction.into_iter().chain([(Rule::Dram, self.rng.i32(1..9)), (Rule::VomitMin, 3_000)]);
            changes.extend(fraction.chain([(Rule::VomitMax, 1_000)]).map(|(rule, divisor)| (rule, most / divisor)));
            changes.iter().for_each(|&(rule, value)| rules.set(rule, value));
        }
        for _ in 0..self.pick(&[0, 0, 2, 6, 25]) {
            let (rule, mut trial) = (self.pick(&known), rules);
            let other = rules.get(self.pick(&known));
            let value = if self.one_in(6) { self.near(&[other]) } else { self.around(rule.range()) };
            trial.set(rule, value);
            if (!valid || trial.check().is_ok()) && changes.iter().all(|&(changed, _)| changed != rule) {
                changes.push((rule, value));
                rules = trial;
            }
        }
        request.extend(changes.iter().map(|(rule, value)| format!(" {}={value}", rule.name())));
        self.send(request);
    }

    fn set(&mut self, field: Field) {
        let rules = self.rules();
        let value = match field {
            _ if self.one_in(4) => self.around(field.range()),
            Field::Quickness => self.rng.i32(0..400),
            Field::Toughness | Field::Willpower | Field::MaxHp => self.rng.i32(1..40),
            Field::Regeneration => self.near(&[1, 2, 3, 7, 10, 14, rules.cure_major_level, rules.timer_level_cap]),
            Field::HpCenti => self.hp_mark(),
            Field::WaterMilli => {
                let loss = rules.water_loss(self.get(Field::Quickness), self.creature().flags());
                self.water_mark().saturating_add(loss.milli() * self.rng.i32(0..3))
            }
            Field::Drams | Field::Debuff => self.rng.i32(0..3),
            Field::Autodrink => self.water_mark() / Water::ONE.milli(),
            Field::TimerCount => self.get(Field::TimerTarget) - self.rng.i32(0..4),
            Field::TimerTarget => self.get(Field::TimerCount) + self.rng.i32(0..6),
            _ => self.within(field.range()),
        };
        self.send(format!("set {} {value}", field.name()));
    }

    fn set_flag(&mut self) {
        // The flags that stop thirst would otherwise leave most cases with nothing to do.
        let flag = Flags::from_bits_truncate(1 << self.pick(&[0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6]));
        self.send(format!("set {} {}", names(flag), u8::from(!self.creature().flags().contains(flag))));
    }

    fn water_mark(&mut self) -> i32 {
        let rules = self.rules();
        let marks = Level::ALL.map(|level| rules.upper_bound(level));
        let more = [Water::ZERO, Water::new(self.get(Field::Autodrink)), rules.max_water - rules.dram];
        self.near(&marks.into_iter().chain(more).map(Water::milli).collect::<Vec<_>>())
    }

    fn hp_mark(&mut self) -> i32 {
        let full = Hp::new(self.get(Field::MaxHp));
        let between = self.rng.i32(100..=full.centi());
        self.near(&[100, full.centi(), between, between, (Hp::ONE + self.rules().save_damage).centi()])
    }

    fn part(&mut self) -> i32 {
        let count = self.creature().body().parts().len() as i32;
        let absent = [-1, count, Body::MAX_PARTS.into(), 256, i32::MIN];
        if count == 0 || self.one_in(12) { self.pick(&absent) } else { self.within_body(count) }
    }

    fn within_body(&mut self, count: i32) -> i32 {
        if self.one_in(8) { count - 1 } else { self.rng.i32(0..count) }
    }

    fn missing_part(&mut self) -> i32 {
        let missing: Vec<_> = self.creature().body().missing().map(|part| i32::from(part.0)).collect();
        if missing.is_empty() || self.one_in(5) { self.part() } else { self.pick(&missing) }
    }

    fn add_part(&mut self) {
        let is_root = self.creature().body().parts().len() == 0 || self.one_in(3);
        let (parent, vital) = (if is_root { -1 } else { self.part() }, u8::from(self.one_in(4)));
        self.send(format!("add_part {parent} {vital}"));
    }

    fn play(&mut self) {
        if self.creature().death().is_some() && self.one_in(2) {
            return self.set(Field::HpCenti);
        }
        match self.rng.u32(..100) {
            0..40 => {
                let command = self.command();
                self.send(command);
            }
            40..50 => self.host_dice(),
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

    /// How long to go on, and the events to stop at.
    fn stretch(&mut self, most: i32) -> String {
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

    fn host_dice(&mut self) {
        let command = if self.one_in(2) { "act".into() } else { self.command() };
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

    fn save_or_load(&mut self) {
        self.send("save");
        let mut save = saves::of(&self.creature());
        let (at, any) = (self.rng.u32(..save.len() as u32 - 4) as usize, self.rng.u8(..));
        match self.rng.u32(..8) {
            0 => save.truncate(at),
            1 => save[at] ^= 1 << (any % 8),
            2 => save.push(any),
            3 => self.send("new 0000000000000000 none"),
            _ => {
                let byte = self.pick(&[0, 1, any, save[at].wrapping_add(1), save[at].wrapping_sub(1)]);
                save = saves::patched(&save, at, &[byte]);
            }
        }
        self.send(saves::load(&save));
        self.send("show");
    }
}
