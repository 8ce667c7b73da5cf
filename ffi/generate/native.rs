//! C#'s view of the header: its constants, functions and structs.

use crate::declarations::{Member, code, loose_constants, prototypes, records};
use crate::names::{join, pascal, wrap};

/// A value's type in C#. An integer is an enum if its name says which.
fn value_type<'a>(kind: &'a str, name: &str) -> &'a str {
    match (kind, name) {
        ("int32_t", "anatomy") => "BodyPlan",
        ("int32_t", "death") => "CauseOfDeath",
        ("int32_t", "debuff") => "DebuffKind",
        ("int32_t", "field") => "QvField",
        ("int32_t", "level") => "ThirstLevel",
        ("uint32_t", "events" | "stop") => "EventKinds",
        ("uint32_t", "flags") => "CreatureFlags",
        ("QvStatus", _) => "VitalsStatus",
        ("int32_t", _) => "int",
        ("uint32_t", _) => "uint",
        ("int64_t", _) => "long",
        ("uint64_t", _) => "ulong",
        ("size_t", _) => "UIntPtr",
        _ if kind.ends_with('*') => "IntPtr",
        _ => kind,
    }
}

fn parameter((kind, name): (&str, &str)) -> String {
    let kind = match kind.strip_suffix('*').map(str::trim) {
        None => value_type(kind, name).into(),
        Some("const uint8_t" | "const char") => "byte[]".into(),
        Some("uint8_t") => "[Out] byte[]".into(),
        // Rules are passed by their first word.
        Some("QvRules" | "const QvRules") => "ref int".into(),
        Some(target) if target.starts_with("const ") || matches!(target, "QvCreature" | "QvDice") => {
            format!("ref {}", value_type(target.trim_start_matches("const "), name))
        }
        Some(target) => format!("out {}", value_type(target, name)),
    };
    format!("{kind} {name}")
}

pub fn constants(header: &str) -> String {
    join(loose_constants(header), "\n", |(name, value)| match value {
        "INT64_MAX" => format!("internal const long {name} = long.MaxValue;"),
        "UINT32_MAX" => format!("internal const uint {name} = uint.MaxValue;"),
        _ => format!("internal const int {name} = {value};"),
    })
}

pub fn functions(header: &str) -> String {
    join(prototypes(&code(header)), "\n", |((result, name), parameters)| {
        let parameters = join(parameters, ", ", parameter);
        let bind = |name: &str, parameters: &str| {
            let (delegate, result) = (pascal(&name["qv_".len()..]), value_type(result, ""));
            let parameters =
                if parameters.is_empty() { String::new() } else { format!("\n{}", wrap("    ", parameters)) };
            format!(
                "public readonly {delegate} {name};
[UnmanagedFunctionPointer(C)] internal delegate {result} {delegate}({});\n",
                parameters.trim_end()
            )
        };
        let own = parameters.replace("ref QvDice", "IntPtr");
        bind(name, &parameters) + &if own == parameters { String::new() } else { bind(&format!("{name}_own"), &own) }
    })
}

pub fn structs(header: &str) -> String {
    // C# keeps rules as an array of words.
    join(records(&code(header)).filter(|record| record.0 != "QvRules"), "\n", |(name, members)| {
        format!("struct {name}\n{{\n{}}}\n", join(members, "", field))
    })
}

fn field(Member { kind, name, length }: Member) -> String {
    let kind = value_type(kind, name);
    let Some(length) = length else { return format!("    public {kind} {name};\n") };
    let words = 0..length;
    let fields = wrap("    ", &format!("public {kind} {};", join(words.clone(), ", ", |word| format!("{name}{word}"))));
    if name != "rolls" {
        return fields;
    }
    let stores = join(words, "", |word| format!("        if (index == {word}) rolls{word} = roll;\n"));
    format!("{fields}    internal void SetRoll(uint index, uint roll)\n    {{\n{stores}    }}\n")
}

#[test]
fn the_binding_calls_every_function_of_the_header() {
    let (header, binding) = (code(&crate::read("include/qud_vitals.h")), crate::csharp_binding());
    let names = header.split_inclusive('(').filter_map(|text| text.rfind("qv_").map(|at| &text[at..]));
    let (called, left_out): (Vec<_>, Vec<_>) = names.partition(|name| binding.contains(name));
    assert!(called.contains(&"qv_creature_turn(") && left_out.is_empty(), "ffi/csharp/src never calls {left_out:?}");
}
