//! Looks over a link that has just been opened.

use super::{entries::Entries, journey, table, tuning::first_where};
use crate::{
    failure::Failure,
    number::{self, count, grouped},
    plan::{Plan, sure},
};
use qud_vitals_core::{Field, MAX_TURNS, Outlook, Unit};
use serde::Serialize;

#[derive(Serialize)]
pub struct Review {
    /// Why each of its entries that cannot be used is left out.
    refusals: Vec<String>,
    conversion: Option<Conversion>,
}

/// A stored link may give its journey's length in actions, but the page counts only turns.
#[derive(Serialize)]
struct Conversion {
    /// The length in turns. It is `None` if the link has no length that can be read.
    length: Option<String>,
    /// What to tell the user, unless the turns mean exactly what the actions did.
    note: Option<String>,
}

pub fn answer(entries: &Entries) -> Result<Review, Failure> {
    let (plan, line) = journey::ask(entries)?;
    if entries.get("unit").is_some_and(|unit| unit.eq_ignore_ascii_case("actions")) {
        return Ok(Review { refusals: Vec::new(), conversion: Some(convert(entries, &plan)) });
    }
    let mut faults = line.echo.faults;
    faults.extend(table::ask(entries)?.1.echo.faults);
    Ok(Review { refusals: faults.into_values().collect(), conversion: None })
}

fn convert(entries: &Entries, plan: &Plan) -> Conversion {
    let read = |length: String| number::read(&length, "length", Unit::Number, 0..=u32::MAX).ok();
    let Some(actions) = entries.get("length").and_then(read) else {
        return Conversion { length: None, note: None };
    };
    let quickness = plan.stage.get(Field::Quickness);

    let (turns, reason) = match turns_for(actions, plan.outlook()) {
        Some(turns) if quickness == Field::Quickness.initial() => (turns, None),
        Some(turns) => (turns, Some(format!("which is how long they take at Quickness {}", grouped(quickness)))),
        None if quickness == 0 => {
            (actions.min(MAX_TURNS), Some("though no turn holds an action at Quickness 0".into()))
        }
        None => (MAX_TURNS, Some("which holds fewer actions, but is the longest that the page allows".into())),
    };
    let (given, shown) = (count(actions, "action"), count(turns, "turn"));
    let note = |reason| format!("This link asks about {given}, but the page counts turns. It shows {shown}, {reason}.");
    Conversion { length: Some(grouped(turns)), note: reason.map(note) }
}

/// The fewest turns that hold this many actions, unless that is more than [`MAX_TURNS`].
fn turns_for(actions: u32, outlook: Outlook) -> Option<u32> {
    let least = first_where(0..=MAX_TURNS as i32, |turns| sure(outlook.actions(turns as u32)) >= actions) as u32;
    (least <= MAX_TURNS).then_some(least)
}
