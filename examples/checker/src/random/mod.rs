//! Random cases. Each request is chosen by looking at the creature's state, so it hits an edge case far
//! more often than a blind choice would.

mod optional;
mod play;
mod stages;

use super::{
    case::{Case, Exchange},
    library::Library,
    optional::Optional,
    wire::names,
};
use fastrand::Rng;
use qud_vitals_core::{Anatomy, Body, Creature, Field, Flags, Hp, Level, Rule, Rules, Water};
use std::ops::RangeInclusive;

/// The most actions in one `pass` or `rest`. It is kept low because a port may play them one at a time.
const LONGEST_PASS: i32 = 6_000;

/// Makes the case that has this number. It does not depend on the cases before it.
pub fn case(seed: u32, number: u32, without: &[Optional]) -> Case {
    let rng = Rng::with_seed(u64::from(seed) << 32 | u64::from(number));
    let mut author = Author { rng, library: Library::default(), exchanges: Vec::new(), without: without.into() };
    // Most cases soon ask for something that an unfinished port lacks, so some keep to one of its stages.
    let [open, play]: [fn(&mut Author); 2] = match number % 10 {
        2 => [Author::open_plainly, Author::play_spend],
        4 => [Author::open_plainly, Author::play_end_turn],
        6 => [Author::open_plainly, Author::play_turn],
        _ => [Author::open, Author::play],
    };
    open(&mut author);
    for _ in 0..author.rng.u32(5..40) {
        play(&mut author);
    }
    author.send("show");
    Case { name: format!("random case {number} of seed {seed}"), exchanges: author.exchanges }
}

struct Author {
    rng: Rng,
    library: Library,
    exchanges: Vec<Exchange>,
    without: Vec<Optional>,
}

impl Author {
    /// Adds a request, unless its topic is left out.
    fn send(&mut self, request: impl AsRef<str>) {
        let request = request.as_ref();
        if Optional::of(request).is_none_or(|topic| !self.without.contains(&topic)) {
            let exchange = Exchange::record(&mut self.library, request);
            self.exchanges.push(exchange.expect("a random request follows the protocol"));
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

    /// Picks one of these numbers, or a number next to it.
    fn near(&mut self, marks: &[i32]) -> i32 {
        self.pick(marks).saturating_add(self.pick(&[-1, 0, 0, 1]))
    }

    /// Picks a number of any magnitude from the range. Sometimes it picks one end of the range.
    fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (least, most) = range.into_inner();
        if self.one_in(8) {
            return self.pick(&[least, most]);
        }
        let shift = self.rng.u32(..=(most - least).max(1).ilog2());
        least + self.rng.i32(0..=(most - least) >> shift)
    }

    /// Picks a number as `within` does, but sometimes picks one that is out of range.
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
        for &field in Field::ALL {
            if self.one_in(2) || (field == Field::Regeneration && self.one_in(2)) {
                self.set(field);
            }
        }
        (0..self.rng.u32(..3)).for_each(|_| self.set_flag());
    }

    /// Sends a preset with some values changed. If `valid` is false, the result may fail the check.
    fn tune(&mut self, valid: bool) {
        let (name, mut rules) = self.pick(&[("classic", Rules::CLASSIC), ("overhaul", Rules::OVERHAUL)]);
        let mut request = format!("rules {name}");
        let mut changes = Vec::new();
        if self.one_in(5) {
            // These values limit each other, so changing one at a time would seldom give valid rules.
            let most = self.within(1_000..=Water::LIMIT.milli());
            let fraction = [(Rule::MaxWater, 1), (Rule::Quenched, 2), (Rule::Thirsty, 3), (Rule::Parched, 7)];
            let fraction = fraction.into_iter().chain([(Rule::Dram, self.rng.i32(1..9)), (Rule::VomitMin, 3_000)]);
            changes.extend(fraction.chain([(Rule::VomitMax, 1_000)]).map(|(rule, divisor)| (rule, most / divisor)));
            changes.iter().for_each(|&(rule, value)| rules.set(rule, value));
        }
        for _ in 0..self.pick(&[0, 0, 2, 6, 25]) {
            let (rule, mut trial) = (self.pick(Rule::ALL), rules);
            let other = rules.get(self.pick(Rule::ALL));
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
            Field::ThirstPercent | Field::HealPercent => self.near(&[0, 1, 33, 50, 100, 100, 300]),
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
        let count = self.creature().body().part_count() as i32;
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
        let is_root = self.creature().body().part_count() == 0 || self.one_in(3);
        let (parent, vital) = (if is_root { -1 } else { self.part() }, u8::from(self.one_in(4)));
        self.send(format!("add_part {parent} {vital}"));
    }
}
