//! The report of a failed check. The report is also a transcript, so `--replay` can read it unchanged.

use super::{
    case::{Mismatch, excerpt},
    optional::Optional,
    port::{Fault, MAX_LINE, Program},
    shrink::Failing,
    wire::double,
};
use qud_vitals_console::words::printable;

/// Writes the report. `repeats` says whether the case also fails when it is played by itself.
pub fn report(program: &Program<'_>, failing: &Failing, repeats: bool) -> String {
    let Failing { case, fault } = failing;
    let request = case.requests().last().unwrap_or_default();
    let (name, problem) = (&case.name, problem(program, request, fault));
    let theirs = match fault {
        Fault::Reply(line, _) => format!("# The program's last reply was:\n# {}\n", excerpt(line)),
        _ => String::new(),
    };
    let command: Vec<_> = program.command.iter().map(|word| quoted(&printable(&word.to_string_lossy()))).collect();
    let advice = if repeats {
        format!(
            "To play it again, put this report in a file and run:\n    vitals check {}--replay FILE -- {}",
            if program.is_partial { "--partial " } else { "" },
            command.join(" ")
        )
    } else {
        "The failure did not repeat when the program was restarted and given only this case. Look for state that it keeps\n\
         from earlier cases, or that varies from run to run. The same command plays the same cases again."
            .into()
    };
    format!("Failed in the case \"{name}\", at `{}`:\n{problem}\n\n{case}{theirs}\n{advice}\n", excerpt(request))
}

fn problem(program: &Program<'_>, request: &str, fault: &Fault) -> String {
    match fault {
        Fault::Reply(_, Mismatch::Key { key, ours, theirs: Some(theirs) }) if key == "protocol" && theirs == "1" => {
            format!(
                "the program speaks protocol 1, and this check speaks protocol {ours}.\n\
                 The upgrade steps are in the CHANGELOG.md of qud-vitals, under 0.2.0, \"Ports\"."
            )
        }
        Fault::Reply(_, Mismatch::Key { key, ours, theirs }) => {
            let shown =
                |value: &str| match double(value).filter(|_| ["survival", "chance", "mean"].contains(&key.as_str())) {
                    Some(number) => format!("{value} ({number:?})"),
                    None => excerpt(value),
                };
            let advice =
                if theirs.is_none() { "\nTo compare only the keys that the program gives, add --partial." } else { "" };
            let theirs = theirs.as_deref().map_or("has no such key".into(), |value| format!("says {}", shown(value)));
            format!("{key} should be {}, but the reply {theirs}.{advice}", shown(ours))
        }
        Fault::Reply(_, Mismatch::Unknown) => match Optional::of(request).map(Optional::name) {
            Some(topic) => {
                format!("the program does not know this operation. To leave out {topic}, add --without {topic}.")
            }
            None => "the program does not know this operation, which every port needs.\n\
                     To check an unfinished port, add --partial."
                .into(),
        },
        Fault::Reply(_, Mismatch::Nonsense) => "the reply is not key=value words with a status among them.\n\
             Print exactly one line for each request. Print anything else to standard error."
            .into(),
        Fault::Silence => format!(
            "no reply came in {:?}. The program hangs, or does not end each reply with a newline and flush it.\n\
             If it is only slow, raise --timeout.",
            program.timeout
        ),
        Fault::End(Some(status)) => format!("the program ended without a reply ({status})."),
        Fault::End(None) => "the program closed its output without a reply.".into(),
        Fault::Flood => format!("the program printed more than {MAX_LINE} bytes without ending the line."),
    }
}

/// Quotes a word for a POSIX shell, if it needs quoting.
fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=:,+@".contains(c));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
