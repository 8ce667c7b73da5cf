//! A stored link may give its journey's length in actions, but the page counts only turns.

use super::{entries::Entries, journey};
use crate::{
    failure::Failure,
    number::{self, count, grouped},
    plan::sure,
};
use qud_vitals_core::{Field, MAX_TURNS, Outlook, Unit};
use serde::Serialize;

#[derive(Serialize)]
pub struct Conversion {
    /// The length in turns. It is `None` if the link has no length that can be read.
    length: Option<String>,
    /// What to tell the user, unless the turns mean exactly what the actions did.
    note: Option<String>,
}

pub fn answer(entries: &Entries) -> Result<Conversion, Failure> {
    let read = |length: String| number::read(&length, "length", Unit::Number, 0..=u32::MAX).ok();
    let Some(actions) = entries.get("length").and_then(read) else {
        return Ok(Conversion { length: None, note: None });
    };
    let (plan, _) = journey::ask(entries)?;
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
    Ok(Conversion { length: Some(grouped(turns)), note: reason.map(note) })
}

/// The fewest turns that hold this many actions, unless that is more than [`MAX_TURNS`].
fn turns_for(actions: u32, outlook: Outlook) -> Option<u32> {
    let (mut least, mut most) = (0, MAX_TURNS + 1);
    while least < most {
        let middle = least.midpoint(most);
        if sure(outlook.actions(middle)) < actions {
            least = middle + 1;
        } else {
            most = middle;
        }
    }
    (least <= MAX_TURNS).then_some(least)
}
