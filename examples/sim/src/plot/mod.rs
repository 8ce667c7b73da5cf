//! Plots, as the text of SVG files.

mod chart;
mod frame;
mod odds;
mod svg;
mod trace;

pub use frame::Layout;
pub use odds::draw as plan;

use crate::{Observer, Scenario, play};
use std::io;
use trace::Trace;

/// Draws a run. It is played twice, and `watcher` sees both.
pub fn run(scenario: &Scenario, layout: Layout, watcher: &mut impl Observer) -> io::Result<String> {
    // A death may cut the waits short, so only a first run can tell how long the axis is.
    let end = play(scenario, watcher)?;
    let mut trace = Trace::new(&end, layout.columns);
    play(scenario, &mut (&mut trace, watcher))?;
    Ok(chart::draw(&trace, &end, layout))
}
