//! The ffi crate's constants and commands.

use crate::names::{join, lists, parameter, pascal, wrap};
use qud_vitals_core::{
    Body, Command, MAX_ROLLS, MAX_SAVE_SIZE, MAX_TURNS, TURNS_PER_DAY, TURNS_PER_HOUR,
    vocabulary::{Argument, Form, Kind},
};

const PREAMBLE: &str = r#"#![allow(dead_code, reason = "they are here for the header")]

/// The result of a call. It is QV_OK, or the reason why the call changed nothing. Statuses 1 to 31 are
/// refusals, which can happen in normal play. Statuses 32 to 63 are about the call itself, and 64 to 95
/// are about a save. Later releases may add more.
pub type QvStatus = i32;

"#;

pub fn constants() -> String {
    let mut text = String::from(PREAMBLE);
    let mut constant = |name: &str, kind: &str, number: i64, about: &str| {
        text += &format!("{}pub const {name}: {kind} = {number};\n", wrap("/// ", about));
    };
    constant("QV_MAX_PARTS", "i32", Body::MAX_PARTS.into(), "The most parts that a body can hold.");
    constant("QV_MAX_ROLLS", "usize", MAX_ROLLS as i64, "The most rolls that one action or command can ask for.");
    let holds = "A buffer of this many bytes can hold any save, from this release or a later one.";
    constant("QV_MAX_SAVE_SIZE", "usize", MAX_SAVE_SIZE as i64, holds);
    constant("QV_MAX_TURNS", "u32", MAX_TURNS.into(), "The most turns that one call can play.");
    constant("QV_TURNS_PER_HOUR", "u32", TURNS_PER_HOUR.into(), "The number of turns in a game hour.");
    constant("QV_TURNS_PER_DAY", "u32", TURNS_PER_DAY.into(), "The number of turns in a game day.");
    for list in lists() {
        let kind = match list.cpp {
            "Status" => "QvStatus",
            _ if list.is_bits() => "u32",
            _ => "i32",
        };
        for member in &list.members {
            constant(&list.constant(member), kind, member.number, &member.about);
        }
    }
    text
}

pub fn commands() -> String {
    let functions = join(Command::FORMS, "\n", command);
    format!(
        "use crate::{{play::{{QvDice, QvReport, apply}}, status::QvStatus}};
use core::ptr::null_mut;
use qud_vitals_core::{{Command, Creature, Rules, vocabulary::Raw}};

{functions}"
    )
}

/// The line of a function's comment that describes one argument.
fn note(argument: &Argument) -> String {
    let unit = match argument.kind {
        Kind::Water => " Pass it in thousandths of a unit.",
        Kind::Hp => " Pass it in hundredths of an HP.",
        _ => "",
    };
    format!("\n`{}`: {}{unit}", parameter(argument), argument.about)
}

fn command(form: &Form) -> String {
    let notes = join(form.arguments, "", note);
    let comment = wrap("/// ", &format!("{}{notes}", form.about));
    let parameters = join(form.arguments, "", |argument| format!("    {}: i32,\n", parameter(argument)));
    let (dice_parameter, dice) = if form.rolls { ("    dice: *mut QvDice,\n", "dice") } else { ("", "null_mut()") };
    let value = |argument| format!("Raw::from_raw({})", parameter(argument));
    let fields = match form.arguments {
        [] => String::new(),
        [one] if !form.has_named_fields => format!("({})", value(one)),
        all => format!(" {{ {} }}", join(all, ", ", |argument| format!("{}: {}", argument.name, value(argument)))),
    };
    let (name, variant) = (form.name, pascal(form.name));
    format!(
        "{comment}#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn qv_creature_{name}(
    creature: *mut Creature,
    rules: *const Rules,
{parameters}{dice_parameter}    report: *mut QvReport,
) -> QvStatus {{
    let command = Command::{variant}{fields};
    apply(creature, rules, command, {dice}, report)
}}
"
    )
}
