//! The C# binding's enums, bounds, properties and commands.

use crate::names::{List, camel, indent, join, pascal, scale, span, unit_of, wrap, wrapper_lists};
use qud_vitals_core::{
    Command, Events, Field, Hp, Rule, Unit,
    vocabulary::{Argument, Form, Kind},
};
use std::ops::RangeInclusive;

/// Commands that ffi/csharp/src writes out, because they carry a fraction or their ranges depend on the creature.
const BY_HAND: [&str; 3] = ["damage", "heal", "revive"];

fn summary(text: &str) -> String {
    wrap("/// ", &format!("<summary>{text}</summary>"))
}

fn block(head: &str, body: &str) -> String {
    format!("{head}\n{{\n{}}}\n", indent("    ", body))
}

fn constant(name: &str, number: impl ToString, about: &str) -> String {
    format!("{}{} = {},\n", summary(about), pascal(name), number.to_string())
}

fn list(list: List) -> String {
    let name = list.csharp;
    let members = join(&list.members, "", |member| constant(&member.name, member.number, &member.about));
    let declaration = match list.cpp {
        "Field" => block("enum QvField", &wrap("", &join(Field::ALL, " ", |field| pascal(field.name()) + ","))),
        "Part" => {
            let parts = join(&list.members[1..], "", |part| {
                format!("{}public const int {} = {};\n", summary(&part.about), pascal(&part.name), part.number)
            });
            block(&format!("public static class {name}"), &parts)
        }
        _ if list.is_bits() => {
            let all = "Pass this to stop at every kind of event, including kinds that later releases add.";
            let all = if list.cpp == "Event" { constant("all", "uint.MaxValue", all) } else { String::new() };
            let body = constant("none", 0, "The empty set.") + &members + &all;
            block(&format!("[Flags]\npublic enum {name} : uint"), &body)
        }
        _ => block(&format!("public enum {name}"), &members),
    };
    summary(list.about) + &declaration
}

pub fn enums() -> String {
    let rules = join(Rule::ALL, "", |&rule| {
        constant(
            rule.name(),
            rule as i32,
            &format!("{} The range is {}.", rule.about(), span(rule.range(), rule.unit())),
        )
    });
    let rules = summary("The values in a <see cref=\"RuleSet\"/>.") + &block("public enum RuleId", &rules);
    format!("{}\n{rules}", join(wrapper_lists(), "\n", list))
}

pub fn event_order() -> String {
    wrap("", &join(Events::TERMS, " ", |event| format!("EventKinds.{},", pascal(event.name))))
}

fn new_bounds(range: &RangeInclusive<i32>, unit: Unit) -> String {
    format!("new Bounds({}, {}, {})", range.start(), range.end(), scale(unit))
}

pub fn bounds() -> String {
    let row = |name, range, unit| format!("    {}, // {}\n", new_bounds(&range, unit), pascal(name));
    let fields = join(Field::ALL, "", |field| row(field.name(), field.range(), field.unit()));
    let rules = join(Rule::ALL, "", |rule| row(rule.name(), rule.range(), rule.unit()));
    let change = new_bounds(&Command::Damage(Hp::ZERO).form().arguments[0].range, Unit::Hp);
    format!(
        "internal static readonly Bounds HpChange = {change};

static readonly Bounds[] Fields =\n{{\n{fields}}};

static readonly Bounds[] Rules =\n{{\n{rules}}};"
    )
}

/// The C# for the raw number of a value.
fn raw(value: &str, unit: Unit) -> String {
    match unit {
        Unit::Water => format!("Units.Milli({value})"),
        Unit::Hp => format!("Units.Centi({value})"),
        Unit::Switch => format!("{value} ? 1 : 0"),
        _ => value.into(),
    }
}

fn type_of(unit: Unit) -> &'static str {
    match unit {
        Unit::Water | Unit::Hp => "decimal",
        Unit::Switch => "bool",
        _ => "int",
    }
}

pub fn properties() -> String {
    join(Field::ALL, "\n", |&field| {
        let (name, unit) = (pascal(field.name()), field.unit());
        let (get, set) = (format!("Get(QvField.{name})"), raw("value", unit));
        let (kind, get, set) = match unit {
            _ if field == Field::Debuff => ("DebuffKind", format!("(DebuffKind){get}"), "(int)value".into()),
            Unit::Water | Unit::Hp => (type_of(unit), format!("Units.{unit:?}({get})"), set),
            Unit::Switch => (type_of(unit), get + " != 0", set),
            _ => (type_of(unit), get, set),
        };
        let accessors = format!("get => {get};\nset => Set(QvField.{name}, {set}, value);");
        summary(&format!("{} The range is {}.", field.about(), span(field.range(), unit)))
            + &block(&format!("public {kind} {name}"), &accessors)
    })
}

pub fn commands() -> String {
    join(Command::FORMS.iter().filter(|form| !BY_HAND.contains(&form.name)), "\n", command)
}

/// The C# for the exception that blames an argument, or for null if it is not at fault.
fn blame(argument: &Argument) -> Option<String> {
    let name = camel(argument.name);
    match argument.kind {
        Kind::Switch => None,
        Kind::Part => Some(format!("Guard.NoPart(status, nameof({name}), {name})")),
        _ if argument.range == (i32::MIN..=i32::MAX) => None,
        _ => Some(format!("{}.Fault(nameof({name}), {name})", new_bounds(&argument.range, unit_of(argument)))),
    }
}

fn command(form: &Form) -> String {
    let mut comment = summary(form.about);
    let (mut parameters, mut values, mut body) = (Vec::new(), String::new(), String::new());
    for argument in form.arguments {
        let (name, unit) = (camel(argument.name), unit_of(argument));
        comment += &wrap("/// ", &format!("<param name=\"{name}\">{}</param>", argument.about));
        parameters.push(format!("{} {name}{}", type_of(unit), if unit == Unit::Switch { " = false" } else { "" }));
        if unit == Unit::Number {
            values += &format!("{name}, ");
        } else {
            body += &format!("int {name}Raw = {};\n", raw(&name, unit));
            values += &format!("{name}Raw, ");
        }
    }
    let call = |own, last| format!("Api.qv_creature_{}{own}(ref State, ref Tag, {values}{last} report)", form.name);
    if form.rolls {
        comment += "/// <param name=\"dice\">Your dice, or null to use the creature's own.</param>\n";
        parameters.push("HostDice dice = null".into());
        let (own, host) = (call("_own", "IntPtr.Zero, out"), call("", "ref rolls.SoFar, out"));
        body += &format!(
            "var rolls = new Rolls(dice);
VitalsStatus status;
QvReport report;
do
{{
    status = dice == null
        ? {own}
        : {host};
}} while (rolls.Again(status));
"
        );
    } else {
        body += &format!("VitalsStatus status =\n    {};\n", call("", "out QvReport"));
    }
    let faults = join(form.arguments.iter().filter_map(blame), "", |fault| fault + "\n    ?? ");
    body += &if faults.is_empty() {
        "return Finish(status, ref report);".into()
    } else {
        format!(
            "if (Guard.InPlay(status)) return Finish(status, ref report);\nthrow {faults}Guard.Error(status, null);"
        )
    };
    comment + &block(&format!("public Outcome {}({})", pascal(form.name), parameters.join(", ")), &body)
}
