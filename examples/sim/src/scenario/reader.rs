//! The grammar of a scenario.

use super::{
    Mistake, Outline, Step,
    order::{self, Order},
    text::{Line, Misfit, Words},
};
use crate::{
    number::{self, grouped},
    rule_set::{Preset, RuleSet, Tuning},
    setting::{self, Setting},
    words::{self, choose, quote},
};
use qud_vitals_core::{Anatomy, Body, Part, Unit};
use std::sync::LazyLock;

/// The most that a scenario's waits may add up to.
const MAX_ACTIONS: u32 = 100_000_000;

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

/// The name, place, form and reader of each instruction that is not one of the core's commands.
const INSTRUCTIONS: &[(&str, Section, &str, Read)] = &[
    ("rules", Section::Rules, "rules classic|overhaul", Reader::rules),
    ("rule", Section::Rule, "rule NAME VALUE", Reader::rule),
    ("seed", Section::Seed, "seed NUMBER", Reader::seed),
    ("anatomy", Section::Anatomy, "anatomy humanoid|none", Reader::anatomy),
    ("part", Section::Steps, "part NAME [on PARENT] [vital]", Reader::part),
    ("set", Section::Steps, "set NAME VALUE", Reader::set),
    ("wait", Section::Steps, "wait ACTIONS", Reader::wait),
    ("show", Section::Steps, "show", |_, _| Ok(Some(Step::Show))),
];

#[derive(Clone, Copy)]
enum Grammar {
    Own(&'static str, Read),
    Command,
}

/// Every word with which a line can begin.
static OPENINGS: LazyLock<Vec<(&str, Section, Grammar)>> = LazyLock::new(|| {
    let own = INSTRUCTIONS.iter().map(|&(name, section, form, read)| (name, section, Grammar::Own(form, read)));
    own.chain(order::verbs().into_iter().map(|verb| (verb, Section::Steps, Grammar::Command))).collect()
});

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
        let &(name, section, grammar) = choose(first, "instruction", OPENINGS.iter().map(|row| (row.0, row))).map_err(
            |cause| match Setting::named(first) {
                Ok(_) => here(format!("{} is a setting, so write `set` before it", quote(first))),
                Err(_) => here(cause),
            },
        )?;
        self.check_order(name, section).map_err(here)?;
        self.enter(section)?;
        self.line = line.number;
        let step = match grammar {
            Grammar::Own(_, read) => read(self, &mut words),
            Grammar::Command => Order::read(name, &mut words, &self.outline).map(|order| Some(Step::Do(order))),
        };
        let form = || match grammar {
            Grammar::Own(form, _) => form.into(),
            Grammar::Command => order::usage(name),
        };
        step.and_then(|step| words.end().map(|()| step)).map_err(|misfit| match misfit {
            Misfit::Shape(cause) => here(format!("{cause}; the form is `{}`", form())),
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
            self.outline.part_names = Part::TERMS.iter().map(|part| part.name.replace('_', "-")).collect();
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
        let anatomies = Anatomy::ALL.iter().map(|&anatomy| (anatomy.name(), anatomy));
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
}

impl Outline {
    /// The part declared under this name.
    pub fn part(&self, name: &str) -> Result<Part, String> {
        choose(name, "part", self.part_names.iter().map(String::as_str).zip((0..).map(Part)))
    }
}
