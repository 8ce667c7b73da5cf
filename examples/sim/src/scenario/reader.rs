//! The grammar of a scenario.

use super::{
    Fact, Instruction, Mistake, Outline, Overrides, Wait,
    command::{self, SlottedCommand},
    fact::NOTHING_MISSING,
    roster::Roster,
    setting::{self, Change, Setting},
    text::{Line, Misfit, Words},
    time::TimeUnit,
};
use crate::{
    number::{self, grouped},
    player::clock::Clock,
    rules::{Preset, Tuning},
    words::{choose, quote, same},
};
use qud_vitals_core::{Anatomy, Command, Field, Part, Rule, Unit, Water};
use std::sync::LazyLock;

/// The most that a scenario's waits may add up to.
const MAX_ACTIONS: u32 = 100_000_000;
/// The most turns that a `rest` takes if it gives no limit.
const REST_TURNS: u32 = 10_000;

/// The sections of a file, in the order in which they must come.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    #[default]
    Top,
    Rules,
    Rule,
    Seed,
    Anatomy,
    Play,
}

/// Reads the words after an instruction's name. It returns `None` for a line of the header.
type Read = fn(&mut Reader, &mut Words) -> Result<Option<Instruction>, Misfit>;

/// The name, place, form and reader of each instruction that is not one of the core's commands.
const INSTRUCTIONS: &[(&str, Section, &str, Read)] = &[
    ("rules", Section::Rules, "rules classic|overhaul", Reader::rules),
    ("rule", Section::Rule, "rule NAME VALUE", Reader::rule),
    ("seed", Section::Seed, "seed NUMBER", Reader::seed),
    ("anatomy", Section::Anatomy, "anatomy humanoid|none", Reader::anatomy),
    ("part", Section::Play, "part NAME [on PARENT] [vital]", Reader::part),
    ("set", Section::Play, "set NAME VALUE", Reader::set),
    ("wait", Section::Play, "wait NUMBER [actions|turns|hours|days]", Reader::wait),
    ("rest", Section::Play, "rest [NUMBER [turns|hours|days]]", Reader::rest),
    ("sync", Section::Play, "sync HP WATER", Reader::sync),
    ("expect", Section::Play, "expect water|hp|drams|level|missing|dead VALUE", Reader::expect),
    ("show", Section::Play, "show", |_, _| Ok(Some(Instruction::Show))),
];

#[derive(Clone, Copy)]
enum Grammar {
    Own(&'static str, Read),
    Command,
}

impl Grammar {
    fn form(self, name: &str) -> String {
        match self {
            Self::Own(form, _) => form.into(),
            Self::Command => command::usage(name),
        }
    }
}

/// How each instruction is written.
pub fn forms() -> Vec<String> {
    OPENINGS.iter().map(|&(name, _, grammar)| grammar.form(name)).collect()
}

/// Every word with which a line can begin.
static OPENINGS: LazyLock<Vec<(&str, Section, Grammar)>> = LazyLock::new(|| {
    let own = INSTRUCTIONS.iter().map(|&(name, section, form, read)| (name, section, Grammar::Own(form, read)));
    own.chain(command::verbs().into_iter().map(|verb| (verb, Section::Play, Grammar::Command))).collect()
});

/// Finds the instruction that a line's first word names.
fn opening(word: &str) -> Result<&'static (&'static str, Section, Grammar), String> {
    choose(word, "instruction", OPENINGS.iter().map(|row| (row.0, row))).map_err(|cause| match Setting::named(word) {
        Ok(_) => format!("{} is a setting, so write `set` before it", quote(word)),
        Err(_) => cause,
    })
}

/// Takes a file's lines in order. It notes each mistake, and goes on to the next line.
#[derive(Default)]
pub struct Reader {
    overrides: Overrides,
    section: Section,
    /// The number of the line that is being read.
    line: u32,
    preset: Preset,
    tunings: Vec<(u32, Tuning)>,
    roster: Roster,
    /// The Quickness that the last `set quickness` line gave, if there was one.
    quickness: Option<i32>,
    /// What the waits so far count toward [`MAX_ACTIONS`].
    waited: u32,
    /// Whether the header has a mistake, so that the rules in the outline may not be the ones that were meant.
    has_bad_header: bool,
    outline: Outline,
    pub mistakes: Vec<Mistake>,
}

impl Reader {
    pub fn new(overrides: &Overrides) -> Self {
        Self { overrides: overrides.clone(), ..Self::default() }
    }

    /// Returns the line's instruction, unless the line has a mistake or belongs to the header.
    pub fn read(&mut self, line: &Line) -> Option<Instruction> {
        match self.instruction(line) {
            Ok(instruction) => return instruction,
            Err(Misfit::Shape(cause) | Misfit::Word(cause)) => self.mistakes.push(Mistake::at(line.number, cause)),
            Err(Misfit::Excused) => {}
        }
        // An unknown instruction may be a misspelt `part`.
        let mut words = line.words();
        if (words.take("part") || opening(words.next().ok()?).is_err())
            && let Ok(name) = words.next()
        {
            self.roster.excuse(name);
        }
        None
    }

    fn instruction(&mut self, line: &Line) -> Result<Option<Instruction>, Misfit> {
        line.check_decoded().map_err(String::from)?;
        let mut words = line.words();
        let &(name, section, grammar) = opening(words.next()?)?;
        self.check_order(name, section)?;
        self.enter(section);
        self.line = line.number;
        let instruction = match grammar {
            Grammar::Own(_, read) => read(self, &mut words),
            Grammar::Command => self.command(name, &mut words),
        };
        instruction.and_then(|it| words.end().map(|()| it)).map_err(|misfit| match misfit {
            Misfit::Shape(cause) => Misfit::Shape(format!("{cause}; the form is `{}`", grammar.form(name))),
            other => other,
        })
    }

    pub fn finish(mut self) -> Result<Outline, Vec<Mistake>> {
        self.enter(Section::Play);
        if self.mistakes.is_empty() { Ok(self.outline) } else { Err(self.mistakes) }
    }

    fn check_order(&self, name: &str, section: Section) -> Result<(), String> {
        let fault = if section < self.section {
            "comes too late: a scenario has `rules`, `rule`, `seed` and `anatomy` first, in that order".into()
        } else if section == self.section && !matches!(section, Section::Rule | Section::Play) {
            format!("is repeated from line {}", self.line)
        } else {
            return Ok(());
        };
        Err(format!("`{name}` {fault}"))
    }

    /// Moves on to a section, and applies what the earlier sections declared.
    fn enter(&mut self, section: Section) {
        let before = std::mem::replace(&mut self.section, section);
        if before <= Section::Rule && section > Section::Rule {
            if self.overrides.rules.from_file.is_some() {
                // The tuning file replaces these lines, so none of them can be to blame for a conflict.
                self.tunings.clear();
            }
            let (lines, tunings): (Vec<u32>, Vec<_>) = self.tunings.drain(..).unzip();
            match self.overrides.rules.over(self.preset, &tunings) {
                Ok(rule_set) => self.outline.rule_set = rule_set,
                Err(it) => self.mistakes.push(Mistake { line: lines.get(it.tuning).copied(), cause: it.cause }),
            }
        }
        if before < section && section == Section::Play {
            self.outline.seed = self.overrides.seed.unwrap_or(self.outline.seed);
            self.roster.start(self.outline.anatomy);
            self.has_bad_header = !self.mistakes.is_empty();
        }
    }

    /// The most water that a line may set. If the rules are not known, it is the most that any rules allow.
    fn most_water(&self) -> Water {
        if self.has_bad_header {
            return Water::from_milli(*Rule::MaxWater.range().end());
        }
        self.outline.rule_set.rules().max_water
    }

    fn rules(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        self.preset = Preset::named(words.next()?)?;
        self.outline.names_rules = true;
        Ok(None)
    }

    fn rule(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let tuning = Tuning::read(words.next()?, words.next()?)?;
        if let Some((line, _)) = self.tunings.iter().find(|(_, earlier)| earlier.rule == tuning.rule) {
            return Err(format!("rule {} is repeated from line {line}", tuning.rule.name()).into());
        }
        self.tunings.push((self.line, tuning));
        Ok(None)
    }

    fn seed(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        self.outline.seed = setting::read_seed(words.next()?)?;
        Ok(None)
    }

    fn anatomy(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let anatomies = Anatomy::ALL.iter().map(|&anatomy| (anatomy.name(), anatomy));
        self.outline.anatomy = choose(words.next()?, "anatomy", anatomies)?;
        Ok(None)
    }

    fn part(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let name = words.next()?;
        let parent = if words.take("on") { Some(self.roster.find(words.next()?)?) } else { None };
        let slot = self.roster.declare(name, parent)?;
        if same(name, NOTHING_MISSING) {
            self.outline.part_named_none.get_or_insert(self.line);
        }
        Ok(Some(Instruction::AddPart { name: self.roster.name(slot), slot, parent, vital: words.take("vital") }))
    }

    fn set(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let change = Setting::named(words.next()?)?.read(words.next()?, self.most_water())?;
        if let Change::Field(Field::Quickness, quickness) = change {
            self.quickness = Some(quickness);
        }
        Ok(Some(Instruction::Set(change)))
    }

    fn wait(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let (number, unit) = duration(words, "a wait", &TimeUnit::ALL)?;
        self.allow(if unit == TimeUnit::Action { Clock::Actions } else { Clock::Turns }, number, unit)
    }

    fn rest(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let (number, unit) = match words.rest() {
            "" => (REST_TURNS, TimeUnit::Turn),
            _ => duration(words, "a rest", &TimeUnit::ALL[1..])?,
        };
        self.allow(Clock::Rest, number, unit)
    }

    /// Counts a wait or a rest toward the limit.
    fn allow(&mut self, clock: Clock, number: u32, unit: TimeUnit) -> Result<Option<Instruction>, Misfit> {
        let (usual, quickness) = (Field::Quickness.initial(), self.quickness.unwrap_or(Field::Quickness.initial()));
        let cost =
            if clock == Clock::Actions { 1 } else { quickness.unsigned_abs().div_ceil(usual.unsigned_abs()).max(1) };
        let ticks = number.saturating_mul(unit.ticks());
        let waited = self.waited.saturating_add(ticks.saturating_mul(cost));
        if waited > MAX_ACTIONS {
            let why = if cost > 1 { format!(", with {cost} in each turn at this Quickness") } else { String::new() };
            return Err(format!("the waits add up to more than {} actions{why}", grouped(MAX_ACTIONS)).into());
        }
        self.waited = waited;
        self.take_time(ticks * cost, unit);
        Ok(Some(Instruction::Wait(Wait { clock, ticks, cost })))
    }

    fn take_time(&mut self, length: u32, unit: TimeUnit) {
        self.outline.length += length;
        self.outline.pace = self.outline.pace.max(unit);
    }

    fn sync(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let most_water = self.most_water().whole();
        let hp = number::read(words.next()?, "the hp of `sync`", Unit::Number, 0..=*Field::MaxHp.range().end())?;
        let water = number::read(words.next()?, "the water of `sync`", Unit::Number, 0..=most_water)?;
        Ok(Some(Instruction::Sync { hp, water }))
    }

    fn expect(&mut self, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        self.outline.is_test = true;
        Ok(Some(Instruction::Expect(Fact::read(words, &self.roster)?)))
    }

    fn command(&mut self, verb: &str, words: &mut Words) -> Result<Option<Instruction>, Misfit> {
        let command = SlottedCommand::read(verb, words, &self.roster)?;
        match command.numbered(Part) {
            Command::Spend => self.take_time(1, TimeUnit::Action),
            Command::EndTurn => self.take_time(1, TimeUnit::Turn),
            Command::Remove(Part(slot)) => self.roster.remove(slot),
            _ => {}
        }
        Ok(Some(Instruction::Do(command)))
    }
}

/// Reads a number and then one of these units. If no unit is given, the first is used.
fn duration(words: &mut Words, what: &str, units: &[TimeUnit]) -> Result<(u32, TimeUnit), Misfit> {
    let number = number::read(words.next()?, what, Unit::Number, 0..=MAX_ACTIONS)?;
    let named = words.rest().starts_with(char::is_alphabetic);
    Ok((number, if named { TimeUnit::read(words.next()?, units)? } else { units[0] }))
}
