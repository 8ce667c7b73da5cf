//! Generates the Python package's ctypes declarations, enums, tables, properties and commands.
//! The output must already be formatted as `ruff format` would format it.

use crate::declarations::{Member, code, loose_constants, prototypes, records};
use crate::names::{List, indent, join, scale, span, unit_of, wrap, wrapper_lists};
use qud_vitals_core::{Command, Field, Flags, Rule, Unit, vocabulary::Form};
use std::ops::RangeInclusive;

fn docstring(text: &str) -> String {
    let text = wrap("", text);
    format!("\"\"\"{}\"\"\"\n", if text.lines().count() == 1 { text.trim_end() } else { &text })
}

fn block(head: &str, body: &str) -> String {
    format!("{head}:\n{}", indent("    ", body))
}

/// Puts items between brackets, on one line if they fit, and otherwise on a line each.
fn bracket(open: &str, items: &[String], close: &str) -> String {
    let line = format!("{open}{}{close}", items.join(", "));
    if line.len() <= 110 && !line.contains('\n') {
        return line;
    }
    format!("{open}\n{}{close}", join(items, "", |item| indent("    ", &format!("{item},"))))
}

fn ctype(kind: &str) -> String {
    match kind.trim_start_matches("const ") {
        "char *" | "uint8_t *" => "c.c_char_p".into(),
        "QvStatus" => ctype("int32_t"),
        "size_t" => "c.c_size_t".into(),
        kind if kind.starts_with("Qv") && kind != "QvStatus *" => kind.replace(" *", "_p"),
        kind if kind.ends_with('*') => format!("c.POINTER({})", ctype(kind[..kind.len() - 1].trim_end())),
        kind => format!("c.c_{}", kind.trim_end_matches("_t")),
    }
}

pub fn abi(header: &str) -> String {
    let constants = join(loose_constants(header), "", |(name, value)| {
        let value = value.replace("INT64_MAX", "2**63 - 1").replace("UINT32_MAX", "2**32 - 1");
        format!("{} = {value}\n", &name["QV_".len()..])
    });
    let code = code(header);
    let field = |Member { kind, name, length }| {
        format!("(\"{name}\", {}{})", ctype(kind), length.map_or(String::new(), |length| format!(" * {length}")))
    };
    let structs = join(records(&code), "\n\n", |(name, members)| {
        let fields = bracket("_fields_ = [", &Vec::from_iter(members.into_iter().map(field)), "]");
        block(&format!("class {name}(c.Structure)"), &fields)
    });
    let pointers = join(records(&code), "", |(name, _)| format!("{name}_p = c.POINTER({name})\n"));
    let functions = Vec::from_iter(prototypes(&code).map(|((result, name), parameters)| {
        let kinds = [result].into_iter().chain(parameters.iter().map(|parameter| parameter.0));
        bracket(&format!("\"{name}\": ["), &Vec::from_iter(kinds.map(ctype)), "]")
    }));
    format!(
        "\"\"\"The C ABI, in ctypes.\"\"\"

import ctypes as c
from typing import Any

{constants}

{structs}

{pointers}
# Each function's return type, followed by the types of its parameters.
{}\n",
        bracket("PROTOTYPES: dict[str, list[Any]] = {", &functions, "}")
    )
}

fn enumeration(list: List) -> String {
    let bases = if matches!(list.cpp, "Part" | "Level" | "Debuff") { "int, Named" } else { "Named" };
    // Python uses None for "no part" and "not dead".
    let members = list.members.iter().filter(|member| member.name != "none" || !matches!(list.cpp, "Part" | "Death"));
    let members = join(members, "", |member| {
        format!("{} = {}\n{}", member.name.to_uppercase(), member.number, docstring(&member.about))
    });
    block(&format!("class {}({bases})", list.cpp), &format!("{}\n{members}", docstring(list.about)))
}

pub fn enums() -> String {
    // Fields and flags are properties.
    let lists = wrapper_lists().into_iter().filter(|list| !matches!(list.cpp, "Field" | "Flag"));
    format!("\"\"\"The enums.\"\"\"\n\nfrom ._named import Named\n\n\n{}", join(lists, "\n\n", enumeration))
}

/// What every command calls an argument that is a part.
const PART_ARGUMENT: &str = "part";

/// A number that is a property: a field, a flag or a rule value.
struct Property {
    name: &'static str,
    about: &'static str,
    range: RangeInclusive<i32>,
    unit: Unit,
}

fn fields() -> Vec<Property> {
    let each = |it: &Field| Property { name: it.name(), about: it.about(), range: it.range(), unit: it.unit() };
    Field::ALL.iter().map(each).collect()
}

fn flags() -> Vec<Property> {
    Flags::TERMS
        .iter()
        .map(|it| Property { name: it.name, about: it.about, range: 0..=1, unit: Unit::Switch })
        .collect()
}

fn rules() -> Vec<Property> {
    let each = |it: &Rule| Property { name: it.name(), about: it.about(), range: it.range(), unit: it.unit() };
    Rule::ALL.iter().map(each).collect()
}

/// Returns the type that a property or argument has when it is read, and the type that it accepts.
fn types(name: &str, unit: Unit) -> (&'static str, &'static str) {
    match unit {
        Unit::Water | Unit::Hp => ("Decimal", "Amount"),
        Unit::Switch => ("bool", "bool"),
        _ if name == Field::Debuff.name() => ("Debuff", "Debuff | str"),
        _ if name == PART_ARGUMENT => ("int", "int | str"),
        _ => ("int", "int"),
    }
}

fn number(name: &str, range: &RangeInclusive<i32>, unit: Unit) -> String {
    match (unit, range.start(), range.end()) {
        (Unit::Switch, ..) => format!("Switch(\"{name}\")"),
        (Unit::Water | Unit::Hp, least, most) => format!("Number(\"{name}\", {least}, {most}, {})", scale(unit)),
        (_, least, most) if name == Field::Debuff.name() => {
            format!("Number(\"{name}\", {least}, {most}, names=Debuff)")
        }
        (_, least, most) if name == PART_ARGUMENT => format!("Number(\"{name}\", {least}, {most}, names=Part)"),
        (_, least, most) => format!("Number(\"{name}\", {least}, {most})"),
    }
}

pub fn tables() -> String {
    let table = |head, rows: Vec<String>| bracket(&format!("{head} = {{"), &rows, "}");
    let row = |it: &Property| format!("\"{}\": {}", it.name, number(it.name, &it.range, it.unit));
    let commands = Command::FORMS.iter().map(|form| {
        let numbers = form.arguments.iter().map(|it| number(it.name, &it.range, unit_of(it)));
        bracket(&format!("\"{}\": [", form.name), &Vec::from_iter(numbers), "]")
    });
    let keywords = |head, properties: Vec<Property>| {
        let members = join(properties, "\n", |it| format!("{}: {}", it.name, types(it.name, it.unit).1));
        block(&format!("class {head}, total=False)"), &members)
    };
    format!(
        "\"\"\"The range of each number, and the types of the keyword arguments that set them.\"\"\"

from __future__ import annotations

from typing import TypedDict

from ._enums import Debuff, Part
from ._numbers import Amount, Number, Switch

VERSION = \"{}\"

# Fields and rules are in the order of their numbers.
{}
{}
{}
{}
{}


{}

{}

{}",
        env!("CARGO_PKG_VERSION"),
        table("FIELDS", fields().iter().map(row).collect()),
        table("RULES", rules().iter().map(row).collect()),
        table("FLAGS", Flags::TERMS.iter().map(|flag| format!("\"{}\": {}", flag.name, flag.number)).collect()),
        table("COMMANDS: dict[str, list[Number]]", commands.collect()),
        table("ROLLING", Command::FORMS.iter().filter(|it| it.rolls).map(|it| format!("\"{}\"", it.name)).collect()),
        keywords("FlagKeywords(TypedDict", flags()),
        keywords("CreatureKeywords(FlagKeywords", fields()),
        keywords("RuleKeywords(TypedDict", rules()),
    )
}

fn getter(Property { name, about, range, unit }: &Property) -> String {
    let kind = types(name, *unit).0;
    let about = match kind {
        "int" | "Decimal" => format!("{about} The range is {}.", span(range.clone(), *unit)),
        _ => about.to_string(),
    };
    let body = format!("{}return {kind}(self._get(\"{name}\"))", docstring(&about));
    block(&format!("@property\ndef {name}(self) -> {kind}"), &body)
}

fn accessors(property: &Property) -> String {
    let Property { name, unit, .. } = *property;
    let head = format!("@{name}.setter\ndef {name}(self, value: {}) -> None", types(name, unit).1);
    format!("{}\n{}", getter(property), block(&head, &format!("self._set(\"{name}\", value)")))
}

fn command(form: &Form) -> String {
    let (mut parameters, mut keywords) = (vec!["self".to_owned()], Vec::new());
    let mut notes = String::new();
    for argument in form.arguments {
        let (name, unit) = (argument.name, unit_of(argument));
        notes += &format!("\n{name}: {}", argument.about);
        match unit {
            Unit::Switch => keywords.push(format!("{name}: bool = False")),
            _ => parameters.push(format!("{name}: {}", types(name, unit).1)),
        }
    }
    if form.rolls {
        notes += "\ndice: A function that takes a number of sides and returns a roll. By default the creature rolls.";
        keywords.push("dice: Dice | None = None".into());
    }
    parameters.extend((!keywords.is_empty()).then(|| "*".into()).into_iter().chain(keywords));
    let about = docstring(&format!("{}\n{notes}", form.about));
    let values = join(form.arguments, ", ", |argument| argument.name.into());
    let dice = if form.rolls { "dice" } else { "None" };
    let head = bracket(&format!("def {}(", form.name), &parameters, ") -> Report");
    block(&head, &format!("{about}return self._command(\"{}\", [{values}], {dice})", form.name))
}

pub fn members() -> String {
    format!(
        "\"\"\"The plain properties of rules and creatures, and the commands.\"\"\"

from __future__ import annotations

from decimal import Decimal

from ._bases import CreatureBase, Dice, RulesBase
from ._enums import Debuff
from ._numbers import Amount
from ._results import Report


class RulesMembers(RulesBase):
    __slots__ = ()

{}

class CreatureMembers(CreatureBase):
    __slots__ = ()

{}
{}",
        indent("    ", &join(&rules(), "\n", getter)),
        indent("    ", &join(fields().iter().chain(&flags()), "\n", accessors)),
        indent("    ", &join(Command::FORMS, "\n", command)),
    )
}
