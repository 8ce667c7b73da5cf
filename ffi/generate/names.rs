//! Lists `core`'s tables in the form that the generators need, and spells their names and numbers.

use qud_vitals_core::{
    Anatomy, Death, Debuff, Events, Field, Flags, Hp, Level, Part, Refusal, Unit, Water,
    vocabulary::{Argument, Kind, Term},
};
use std::ops::RangeInclusive;

/// One constant.
pub struct Member {
    pub name: String,
    pub number: i64,
    pub about: String,
}

/// A list of constants, and its name in each language.
pub struct List {
    pub prefix: &'static str,
    pub cpp: &'static str,
    pub csharp: &'static str,
    pub about: &'static str,
    pub members: Vec<Member>,
}

impl List {
    /// Whether its members are the bits of a set.
    pub fn is_bits(&self) -> bool {
        matches!(self.cpp, "Flag" | "Event")
    }

    /// A member's name in C.
    pub fn constant(&self, member: &Member) -> String {
        format!("{}{}", self.prefix, member.name.to_uppercase())
    }
}

fn member(name: &str, number: i64, about: &str) -> Member {
    Member { name: name.into(), number, about: about.into() }
}

/// `first` is a member that Rust spells as `None` or `Ok`.
fn members(first: Option<Member>, terms: &[Term]) -> Vec<Member> {
    first.into_iter().chain(terms.iter().map(|term| member(term.name, term.number.into(), term.about))).collect()
}

/// Every list that comes from `core`.
pub fn lists() -> Vec<List> {
    let list = |prefix, cpp, csharp, about, members| List { prefix, cpp, csharp, about, members };
    let parts = members(Some(member("none", -1, "The parent of a part that hangs from no other.")), Part::TERMS);
    let deaths = members(Some(member("none", 0, "The creature has not died.")), Death::TERMS);
    let statuses = members(Some(member("ok", 0, "The call succeeded.")), Refusal::TERMS);
    let fields = Field::ALL.iter().map(|&field| {
        let (least, most) = field.range().into_inner();
        let about = format!("{}\nThe range is {least} to {most}.", field.about());
        member(&format!("{}{}", field.name(), suffix(field.unit())), field as i64, &about)
    });
    let plain = |terms| members(None, terms);
    vec![
        list("QV_ANATOMY_", "Anatomy", "BodyPlan", "The body that a new creature has.", plain(Anatomy::TERMS)),
        list("QV_PART_", "Part", "HumanoidPart", "The numbers of the humanoid's parts.", parts),
        list(
            "QV_FIELD_",
            "Field",
            "QvField",
            "One of a creature's numbers, which you may read and set.",
            fields.collect(),
        ),
        list("QV_FLAG_", "Flag", "CreatureFlags", "A creature's traits and conditions.", plain(Flags::TERMS)),
        list("QV_LEVEL_", "Level", "ThirstLevel", "How thirsty a creature is, driest first.", plain(Level::TERMS)),
        list("QV_DEBUFF_", "Debuff", "DebuffKind", "How hard a debuff is to cure.", plain(Debuff::TERMS)),
        list("QV_DEATH_", "Death", "CauseOfDeath", "What killed a creature.", deaths),
        list(
            "QV_EVENT_",
            "Event",
            "EventKinds",
            "The kinds of event, in the order in which they happen.",
            plain(Events::TERMS),
        ),
        list(
            "QV_",
            "Status",
            "VitalsStatus",
            "Success, or the reason why a call changed nothing. A later release may add more.",
            statuses,
        ),
    ]
}

/// The same lists, with the statuses that only the C ABI has.
pub fn wrapper_lists() -> Vec<List> {
    let source = crate::read("ffi/src/status.rs");
    let statuses = source.lines().zip(source.lines().skip(1)).filter_map(|(comment, line)| {
        let (name, number) = line.strip_prefix("pub const QV_")?.strip_suffix(';')?.split_once(": QvStatus = ")?;
        Some(member(&name.to_lowercase(), number.parse().unwrap(), comment.trim_start_matches("/// ")))
    });
    let mut lists = lists();
    lists.last_mut().unwrap().members.extend(statuses);
    lists
}

/// What C adds to the name of a raw number.
pub fn suffix(unit: Unit) -> &'static str {
    match unit {
        Unit::Water => "_milli",
        Unit::Hp => "_centi",
        _ => "",
    }
}

/// The raw number that stands for 1.
pub fn scale(unit: Unit) -> i32 {
    match unit {
        Unit::Water => Water::ONE.milli(),
        Unit::Hp => Hp::ONE.centi(),
        _ => 1,
    }
}

pub fn unit_of(argument: &Argument) -> Unit {
    match argument.kind {
        Kind::Water => Unit::Water,
        Kind::Hp => Unit::Hp,
        Kind::Switch => Unit::Switch,
        Kind::Whole | Kind::Part => Unit::Number,
    }
}

/// An argument's name in C.
pub fn parameter(argument: &Argument) -> String {
    format!("{}{}", argument.name, if argument.kind == Kind::Whole { "_whole" } else { suffix(unit_of(argument)) })
}

/// A raw number as the manual writes it, such as 1,000 or 0.01.
pub fn figure(raw: i32, unit: Unit) -> String {
    let mut text = (f64::from(raw) / f64::from(scale(unit))).to_string();
    let point = text.find('.').unwrap_or(text.len());
    for at in (usize::from(raw < 0) + 1..point).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

pub fn span(range: RangeInclusive<i32>, unit: Unit) -> String {
    format!("{} to {}", figure(*range.start(), unit), figure(*range.end(), unit))
}

pub fn pascal(snake: &str) -> String {
    snake.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

pub fn camel(snake: &str) -> String {
    snake[..1].to_owned() + &pascal(snake)[1..]
}

/// The text with a margin before each line that is not empty.
pub fn indent(margin: &str, text: &str) -> String {
    text.trim_end()
        .lines()
        .map(|line| if line.is_empty() { "\n".into() } else { format!("{margin}{line}\n") })
        .collect()
}

/// Wraps text into lines that still fit once they are indented, and puts a margin before each.
pub fn wrap(margin: &str, text: &str) -> String {
    indent(margin, &textwrap::fill(text, 104 - margin.len()))
}

/// Joins the text that `each` returns for each item, with a separator between.
pub fn join<T>(items: impl IntoIterator<Item = T>, separator: &str, each: impl FnMut(T) -> String) -> String {
    items.into_iter().map(each).collect::<Vec<_>>().join(separator)
}

#[test]
fn figures_read_as_in_the_manual() {
    let figures = [(-100_000, Unit::Number), (1_000_000_000, Unit::Water), (123_450, Unit::Hp), (1, Unit::Water)];
    assert_eq!(figures.map(|(raw, unit)| figure(raw, unit)), ["-100,000", "1,000,000", "1,234.5", "0.001"]);
}
