//! The C++ wrapper's enums and commands.

use crate::names::{join, parameter, suffix, unit_of, wrap, wrapper_lists};
use qud_vitals_core::{
    Command, Events,
    vocabulary::{Argument, Form, Kind},
};

pub fn enums() -> String {
    let enums = join(wrapper_lists(), "\n", |list| {
        let members = join(&list.members, "", |member| {
            let keyword = if member.name == "protected" { "_" } else { "" };
            format!("    {}{keyword} = {},\n", member.name, list.constant(member))
        });
        let attribute = if list.cpp == "Status" { "[[nodiscard]] " } else { "" };
        let base = if list.is_bits() { "uint32_t" } else { "int32_t" };
        format!("/// {}\nenum class {attribute}{} : std::{base} {{\n{members}}};\n", list.about, list.cpp)
    });
    let order = wrap("    ", &join(Events::TERMS, " ", |event| format!("Event::{},", event.name)));
    format!(
        "{enums}\nnamespace detail {{\ninline constexpr Event event_order[] = {{\n{order}}};\n}} // namespace detail"
    )
}

pub fn commands() -> String {
    join(Command::FORMS, "", command)
}

fn declare(argument: &Argument) -> String {
    let name = parameter(argument);
    match argument.kind {
        Kind::Switch => format!(", bool {name} = false"),
        Kind::Part => ", Part which".into(),
        _ => format!(", std::int32_t {name}"),
    }
}

fn command(form: &Form) -> String {
    let name = format!("{}{}", form.name, form.arguments.first().map_or("", |first| suffix(unit_of(first))));
    let parameters = join(form.arguments, "", declare);
    let parameters = if form.arguments.len() > 2 { parameters.replacen(", ", ",\n    ", 1) } else { parameters };
    let values = join(form.arguments, "", |argument| match argument.kind {
        Kind::Part => ", detail::raw(which)".into(),
        _ => format!(", {}", parameter(argument)),
    });
    let (comment, call) = (wrap("/// ", form.about), format!("qv_creature_{}, rules{values}", form.name));
    if !form.rolls {
        return format!(
            "{comment}Result<Report> {name}(const Rules &rules{parameters}) {{\n    return play({call});\n}}\n"
        );
    }
    let mut text = format!(
        "{comment}template <class Dice = detail::OwnDice>
Result<Report> {name}(const Rules &rules{parameters}, Dice &&dice = {{}}) {{
    return roll(dice, {call});
}}
"
    );
    if let [others @ .., Argument { kind: Kind::Switch, name: switch, .. }] = form.arguments {
        let others = join(others, "", declare);
        text += &format!(
            "/// Pass `{switch}` before your dice. Otherwise the dice could convert to true, and would never be rolled.
template <class Dice, class = std::enable_if_t<std::is_invocable_v<Dice &, std::uint32_t>>>
void {name}(const Rules &rules{others}, Dice &&dice) = delete;
"
        );
    }
    text
}
