//! Generates what Lua and JavaScript need in place of the header, which neither can read.

use crate::declarations::{Member, code, defines, prototypes, records};
use crate::names::{join, wrap};

/// Fills lines with items, and never breaks a line inside one.
fn fill(margin: &str, items: impl IntoIterator<Item = String>) -> String {
    wrap(margin, &join(items, " ", |item| item.replace(' ', "~"))).replace('~', " ")
}

/// Every constant, without `QV_`. Each language has its own suffix for a 64-bit number.
fn constants(header: &str, wide_suffix: &str) -> String {
    let each = |(name, value): (&str, &str)| {
        let value = match value {
            "INT64_MAX" => format!("{}{wide_suffix}", i64::MAX),
            "UINT32_MAX" => u32::MAX.to_string(),
            _ => value.to_owned(),
        };
        format!("{} = {value},", &name["QV_".len()..])
    };
    fill("  ", defines(header).map(each))
}

pub fn lua(header: &str) -> String {
    let code = code(header);
    let member = |Member { kind, name, length }| {
        format!("{kind} {name}{};", length.map_or(String::new(), |length| format!("[{length}]")))
    };
    // The structs have no tags, because LuaJIT refuses a tag that another mod has already declared.
    let structs = join(records(&code), "", |(name, members)| {
        format!("typedef struct {{\n{}}} {name};\n", fill("  ", members.into_iter().map(member)))
    });
    let functions = join(prototypes(&code), "", |((result, name), parameters)| {
        format!(
            "{result} {name}({});\n",
            join(parameters, ", ", |(kind, name)| format!("{kind} {name}").replace("* ", "*"))
        )
    });
    format!(
        "-- The constants of qud_vitals.h without QV_, and its declarations for LuaJIT's ffi.cdef.
return {{
{}  declarations = [[
typedef int32_t QvStatus;
{structs}{functions}]],
}}
",
        constants(header, "LL")
    )
}

/// A struct's offsets, and its size.
fn layout(members: Vec<Member>) -> Vec<String> {
    let (mut entries, mut offset) = (Vec::new(), 0);
    for Member { kind, name, length } in members {
        assert!(matches!(kind, "int32_t" | "uint32_t"), "{name} is not made of 32-bit words");
        entries.push(format!("{name}: {offset},"));
        offset += 4 * length.unwrap_or(1);
    }
    entries.push(format!("sizeof: {offset},"));
    entries
}

pub fn javascript(header: &str) -> String {
    let structs = join(records(&code(header)), "", |(name, members)| {
        format!("export const {name} = {{\n{}}};\n", fill("  ", layout(members)))
    });
    format!(
        "// biome-ignore-all format: The generator fills each line.

// The constants of qud_vitals.h, without QV_.
export const
{};

// The offset of each field of a struct, and the struct's size, in bytes. Every field is made of 32-bit words.
{structs}",
        constants(header, "n").trim_end_matches([',', '\n'])
    )
}
