//! The words of the porting protocol, for the runners in tests/runner.

use crate::names::{join, pascal, scale, suffix, unit_of};
use qud_vitals_core::{Command, Events, Field, Flags, Rule, Unit, vocabulary::Term};

pub fn c() -> String {
    let words = |name, rows: String| format!("static const Word {name}[] = {{\n{rows}    {{NULL, 0}},\n}};\n");
    let row = |name: &str, number: String| format!("    {{\"{name}\", {number}}},\n");
    let bits = |prefix, terms: &[Term]| {
        join(terms, "", |term| row(term.name, format!("{prefix}{}", term.name.to_uppercase())))
    };
    let fields = join(Field::ALL, "", |field| {
        row(field.name(), format!("QV_FIELD_{}{}", field.name(), suffix(field.unit())).to_uppercase())
    });
    let rules = join(Rule::ALL, "", |rule| {
        row(rule.name(), format!("offsetof(QvRules, {}{})", rule.name(), suffix(rule.unit())))
    });
    let commands = join(Command::FORMS, "", |form| {
        let values = join(0..form.arguments.len(), "", |index| format!("values[{index}], "));
        let (name, dice) = (form.name, if form.rolls { "dice, " } else { "" });
        format!(
            "    if (same(name, \"{name}\"))
        return qv_creature_{name}(creature, rules, {values}{dice}report);\n"
        )
    });
    let most = Command::FORMS.iter().map(|form| form.arguments.len()).max().unwrap();
    let (fields, rules) = (words("fields", fields), words("rule_offsets", rules));
    let (flags, events) =
        (words("flags", bits("QV_FLAG_", Flags::TERMS)), words("events", bits("QV_EVENT_", Events::TERMS)));
    format!(
        "#include \"words.h\"

{fields}
{flags}
{events}
{rules}
enum {{ MOST_VALUES = {most}, NOT_A_COMMAND = -1 }};

static QvStatus command(QvCreature *creature, const QvRules *rules, const char *name, const int32_t *values,
                        QvDice *dice, QvReport *report) {{
{commands}    return NOT_A_COMMAND;
}}
"
    )
}

/// The C# for the value that a raw number stands for.
fn value(raw: &str, unit: Unit) -> String {
    match unit {
        Unit::Water | Unit::Hp => format!("{raw} / {}m", scale(unit)),
        Unit::Switch => format!("{raw} != 0"),
        _ => raw.into(),
    }
}

pub fn csharp() -> String {
    let case = |name: &str, statement: String| format!("            case \"{name}\": {statement};\n");
    let scales = join(Rule::ALL.iter().filter(|rule| scale(rule.unit()) > 1), "", |rule| {
        case(rule.name(), format!("return {}", scale(rule.unit())))
    });
    let fields = join(Field::ALL, "", |field| {
        let (name, property, scale) = (field.name(), pascal(field.name()), scale(field.unit()));
        format!("\n        + \" {name}=\" + (int)(Convert.ToDecimal(creature.{property}) * {scale})")
    });
    let setters = join(Field::ALL, "", |&field| {
        let value = if field == Field::Debuff { "(DebuffKind)raw".into() } else { value("raw", field.unit()) };
        case(field.name(), format!("creature.{} = {value}; return true", pascal(field.name())))
    });
    let commands = join(Command::FORMS, "", |form| {
        let values =
            form.arguments.iter().zip(1..).map(|(argument, at)| value(&format!("number({at})"), unit_of(argument)));
        let values = join(values.chain(form.rolls.then(|| "dice".into())), ", ", |value| value);
        case(form.name, format!("return creature.{}({values})", pascal(form.name)))
    });
    let method = |head, cases, otherwise| {
        format!(
            "    static {head}
    {{
        switch (name)
        {{
{cases}            default: {otherwise};
        }}
    }}
"
        )
    };
    let methods = [
        method("decimal Scale(string name)", scales, "return 1"),
        format!("    static string Fields() => \"\"{fields};\n"),
        method("bool SetField(string name, int raw)", setters, "return false"),
        method("Outcome? Command(string name, Func<int, int> number, HostDice dice)", commands, "return null"),
    ];
    format!("using System;\nusing QudVitals;\n\nstatic partial class Runner\n{{\n{}}}\n", methods.join("\n"))
}
