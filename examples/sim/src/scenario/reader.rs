//! The grammar of a scenario.

use super::{
    Mistake, Outline, Step,
    text::{Line, Misfit, Words},
};
use crate::{
    number::{self, grouped},
    rule_set::{Preset, RuleSet, Tuning},
    setting::{self, Setting},
    words::{self, choose, quote},
};
use qud_vitals_core::{Anatomy, Body, Command, Field, Hp, Part, Unit, Water};

/// The most that a scenario's waits may add up to.
const MAX_ACTIONS: u32 = 100_000_000;

/// The names of the humanoid's parts, in part order.
const HUMANOID: [&str; 7] = ["head", "face", "right-arm", "right-hand", "left-arm", "left-hand", "feet"];

/// The stretches of a file, in the order in which they must come.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    #[default]
    Top,
    Rules,
    Rule,
    Seed,
    Anatomy,
    Steps,
}

/// Reads the words after an instruction's name. Lines of the header give no step.
type Read = fn(&mut Reader, &mut Words) -> Result<Option<Step>, Misfit>;

/// Each instruction's name, place, form and reader.
const INSTRUCTIONS: &[(&str, Section, &str, Read)] = &[
    ("rules", Section::Rules, "rules classic|overhaul", Reader::rules),
    ("rule", Section::Rule, "rule NAME VALUE", Reader::rule),
    ("seed", Section::Seed, "seed NUMBER", Reader::seed),
    ("anatomy", Section::Anatomy, "anatomy humanoid|none", Reader::anatomy),
    ("part", Section::Steps, "part NAME [on PARENT] [vital]", Reader::part),
    ("set", Section::Steps, "set NAME VALUE", Reader::set),
    ("wait", Section::Steps, "wait ACTIONS", Reader::wait),
    ("drink", Section::Steps, "drink WATER [force]", |_, words| {
        command(Command::Drink { amount: water(words.next()?, "a drink")?, force: words.take("force") })
    }),
    ("hit", Section::Steps, "hit thistle|watery|salty|WATER", |_, words| command(hit(words.next()?)?)),
    ("damage", Section::Steps, "damage HP", |_, words| command(Command::Damage(hp(words.next()?, "damage")?))),
    ("heal", Section::Steps, "heal HP", |_, words| command(Command::Heal(hp(words.next()?, "healing")?))),
    ("sever", Section::Steps, "sever PART", |reader, words| {
        command(Command::Sever(reader.outline.part(words.next()?)?))
    }),
    ("restore", Section::Steps, "restore part|limb", |_, words| {
        let kinds = [("part", Command::RestorePart), ("limb", Command::RestoreLimb)];
        command(choose(words.next()?, "kind of restore", kinds)?)
    }),
    ("attach", Section::Steps, "attach PART", |reader, words| {
        command(Command::Attach(reader.outline.part(words.next()?)?))
    }),
    ("sync", Section::Steps, "sync HP WATER", Reader::sync),
    ("show", Section::Steps, "show", |_, _| Ok(Some(Step::Show))),
];

/// Takes a file's lines in order.
#[derive(Default)]
pub struct Reader {
    section: Section,
    /// The number of the line in hand.
    line: u32,
    preset: Preset,
    tunings: Vec<(u32, Tuning)>,
    outline: Outline,
}

impl Reader {
    pub fn read(&mut self, line: &Line) -> Result<Option<Step>, Mistake> {
        let here = |cause| Mistake::at(line.number, cause);
        let mut words = line.words();
        let first = words.next().unwrap_or_default();
        let &(name, section, form, read) = choose(first, "instruction", INSTRUCTIONS.iter().map(|row| (row.0, row)))
            .map_err(|cause| match Setting::named(first) {
                Ok(_) => here(format!("{} is a setting, so write `set` before it", quote(first))),
                Err(_) => here(cause),
            })?;
        self.check_order(name, section).map_err(here)?;
        self.enter(section)?;
        self.line = line.number;
        read(self, &mut words).and_then(|step| words.end().map(|()| step)).map_err(|misfit| match misfit {
            Misfit::Shape(cause) => here(format!("{cause}; the form is `{form}`")),
            Misfit::Word(cause) => here(cause),
        })
    }

    pub fn finish(mut self) -> Result<Outline, Mistake> {
        self.enter(Section::Steps)?;
        Ok(self.outline)
    }

    fn check_order(&self, name: &str, section: Section) -> Result<(), String> {
        let fault = if section < self.section {
            "comes too late: the order is rules, rule, seed, anatomy, and then the rest".into()
        } else if section == self.section && !matches!(section, Section::Rule | Section::Steps) {
            format!("is repeated from line {}", self.line)
        } else {
            return Ok(());
        };
        Err(format!("`{name}` {fault}"))
    }

    /// Moves on to a section, and settles what the ones before it declared.
    fn enter(&mut self, section: Section) -> Result<(), Mistake> {
        let before = std::mem::replace(&mut self.section, section);
        if before <= Section::Rule && section > Section::Rule {
            let (lines, tunings): (Vec<u32>, _) = self.tunings.drain(..).unzip();
            self.outline.rule_set = RuleSet::new(self.preset, tunings)
                .map_err(|conflict| Mistake { line: lines.get(conflict.tuning).copied(), cause: conflict.cause })?;
        }
        if before < section && section == Section::Steps && self.outline.anatomy == Anatomy::Humanoid {
            self.outline.part_names = HUMANOID.map(String::from).into();
        }
        Ok(())
    }

    fn rules(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        self.preset = Preset::named(words.next()?)?;
        Ok(None)
    }

    fn rule(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        let tuning = Tuning::read(words.next()?, words.next()?)?;
        if let Some((line, _)) = self.tunings.iter().find(|(_, earlier)| earlier.rule == tuning.rule) {
            return Err(format!("rule {} is repeated from line {line}", tuning.rule.name()).into());
        }
        self.tunings.push((self.line, tuning));
        Ok(None)
    }

    fn seed(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        self.outline.seed = setting::read_seed(words.next()?)?;
        Ok(None)
    }

    fn anatomy(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        let anatomies = [("humanoid", Anatomy::Humanoid), ("none", Anatomy::None)];
        self.outline.anatomy = choose(words.next()?, "anatomy", anatomies)?;
        Ok(None)
    }

    fn part(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        let name = words.next()?;
        let parent = if words.take("on") { Some(self.outline.part(words.next()?)?) } else { None };
        let names = &mut self.outline.part_names;
        if let Some(taken) = names.iter().find(|taken| words::same(taken, name)) {
            return Err(format!("there is already a part named {}", quote(taken)).into());
        }
        let part = Part(names.len() as u8);
        if part.0 == Body::MAX_PARTS {
            return Err(format!("a body has at most {} parts", Body::MAX_PARTS).into());
        }
        names.push(name.into());
        Ok(Some(Step::AddPart { part, parent, vital: words.take("vital") }))
    }

    fn set(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        let setting = Setting::named(words.next()?)?;
        Ok(Some(Step::Set(setting.read(words.next()?, self.outline.rule_set.rules())?)))
    }

    fn wait(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        let actions = number::read(words.next()?, "a wait", Unit::Number, 0..=MAX_ACTIONS)?;
        self.outline.actions += actions;
        if self.outline.actions > MAX_ACTIONS {
            return Err(format!("the waits add up to more than {} actions", grouped(MAX_ACTIONS)).into());
        }
        Ok(Some(Step::Wait(actions)))
    }

    fn sync(&mut self, words: &mut Words) -> Result<Option<Step>, Misfit> {
        let max_water = self.outline.rule_set.rules().max_water.milli() / Water::ONE.milli();
        command(Command::Sync {
            hp: number::read(words.next()?, "the HP to sync", Unit::Number, 0..=*Field::MaxHp.range().end())?,
            water: number::read(words.next()?, "the water to sync", Unit::Number, 0..=max_water)?,
        })
    }
}

impl Outline {
    /// The part declared under this name.
    pub fn part(&self, name: &str) -> Result<Part, String> {
        choose(name, "part", self.part_names.iter().map(String::as_str).zip((0..).map(Part)))
    }
}

fn command(command: Command) -> Result<Option<Step>, Misfit> {
    Ok(Some(Step::Do(command)))
}

fn hit(word: &str) -> Result<Command, String> {
    if !word.starts_with(char::is_alphabetic) {
        return water(word, "a hit").map(Command::Hit);
    }
    choose(
        word,
        "hit",
        [("thistle", Command::HitThistle), ("watery", Command::HitWatery), ("salty", Command::HitSalty)],
    )
}

fn water(word: &str, what: &str) -> Result<Water, String> {
    number::read(word, what, Unit::Water, -Water::LIMIT.milli()..=Water::LIMIT.milli()).map(Water::from_milli)
}

fn hp(word: &str, what: &str) -> Result<Hp, String> {
    number::read(word, what, Unit::Hp, 1..=Hp::LIMIT.centi()).map(Hp::from_centi)
}
