//! The plot of a plan: the chance of being alive, and that of each part being back.

use super::{
    frame::{BLUE, EDGE, Frame, LETTER, Layout, PALE, Panel, RED},
    svg::Anchor,
};
use crate::{
    plan::{Plan, sure},
    words::shorten,
};
use qud_vitals_core::{Chance, MAX_TURNS, Outlook};

const PART_COLOURS: [&str; 6] = [BLUE, "#22803a", "#d2600f", "#7b3fa0", "#0e8a8f", "#8a7a00"];
/// The most letters of a part's name in the key.
const KEY_LETTERS: usize = 18;
const KEY_ROW: f64 = 18.0;
/// A stretch of a curve is drawn as a straight line if the chance changes by no more than this.
const FINEST_CHANCE: f64 = 0.005;

/// A time, and the chance at that time.
type Point = (u32, f64);

/// The SVG file for a plan.
pub fn draw(plan: &Plan, layout: Layout) -> String {
    let outlook = plan.likely_outlook();
    let (parts, length) = (plan.soonest_first(), plan.horizon.unwrap_or_else(|| telling_length(plan, outlook)));
    let title = format!("Chances over {}", plan.tell(length));
    let mut subtitle = format!("Rules: {}.", plan.stage.outline.rule_set);
    if !parts.is_empty() {
        let how = if plan.uses_timer() { format!(", {}", plan.supposition(!plan.knows_timer)) } else { String::new() };
        subtitle = format!("Parts are shown as if it lives{how}. {subtitle}");
    }
    let (key_width, key_height) =
        ((40.0 + LETTER.0 * (KEY_LETTERS + " back".len()) as f64).round(), KEY_ROW * (parts.len() + 1) as f64);
    let mut frame =
        Frame::new(&title, &subtitle, layout, if layout.snug { EDGE } else { key_width }, length, plan.unit);
    let (Layout { left, top, columns, snug }, right) = (layout, layout.right());
    let panel = Panel { top, bottom: top + if snug { 200.0 } else { key_height.max(280.0) }, most: 1 };
    let axis = panel.bottom + 12.0;
    let (key_x, key_y) = if snug { (left - 10.0, axis + 40.0) } else { (right, top) };

    frame.svg.rectangle((left, panel.top), (right, panel.bottom), PALE);
    for percent in [0, 10, 25, 50, 75, 90, 100] {
        let y = panel.y(f64::from(percent) / 100.0);
        frame.svg.line(&[(left, y), (right, y)], "#000", r#"opacity="0.09""#);
        frame.svg.text((left - 6.0, y), Anchor::End, &format!("{percent}%"), "");
    }
    frame.panel_name(panel, "Chance", "#444");
    frame.time_axis(axis, &[panel]);

    let mut row = 0;
    let mut draw_curve = |label: &str, colour, style: &str, chance: &dyn Fn(u32) -> Chance| {
        let points = curve(length, columns, &|time| chance(time).value());
        let places: Vec<_> = points.into_iter().map(|(time, chance)| (frame.x(time), panel.y(chance))).collect();
        let y = key_y + KEY_ROW * (f64::from(row) + 0.5);
        frame.svg.line(&places, colour, &format!(r#"id="chance-{row}" {style}"#));
        frame.svg.dot(places.last().copied(), colour);
        frame.svg.line(&[(key_x + 10.0, y), (key_x + 26.0, y)], colour, style);
        frame.svg.text((key_x + 32.0, y), Anchor::Start, label, "");
        row += 1;
    };
    draw_curve("alive", RED, r#"stroke-width="3""#, &|time| sure(outlook.survival(time)));
    for (&part, colour) in parts.iter().zip(PART_COLOURS.into_iter().cycle()) {
        let label = format!("{} back", shorten(plan.stage.name(part), KEY_LETTERS));
        draw_curve(&label, colour, r#"stroke-width="1.8""#, &|time| sure(outlook.back_by(part, time)));
    }
    frame.finish(if snug { axis + key_height } else { axis })
}

/// Chooses a length for a plan with no horizon. It is a round time by which nearly everything will have happened.
fn telling_length(plan: &Plan, outlook: Outlook) -> u32 {
    let regrowths = plan.stage.creature.body().missing().map(|part| sure(outlook.back_at(part, 0.99)));
    let last = regrowths.chain([sure(outlook.lifetime(0.01))]).flatten().max().unwrap_or(1_000);
    let roomy = last + last / 20 + 2;
    roomy.next_multiple_of(10_u64.pow(roomy.ilog10().saturating_sub(1))).min(MAX_TURNS.into()) as u32
}

/// Returns the points of a curve from time 0 to `length`. The chance must only rise or only fall. That lets this
/// function skip the stretches in which it hardly changes.
fn curve(length: u32, columns: u32, chance: &dyn Fn(u32) -> f64) -> Vec<Point> {
    let (mut points, mut ahead) = (Vec::new(), vec![(length, chance(length))]);
    let mut from = (0, chance(0));
    points.push(from);
    while let Some(&to) = ahead.last() {
        let gap = to.0 - from.0;
        if gap > (length / columns / 2).max(1) && (to.1 - from.1).abs() > FINEST_CHANCE {
            ahead.push((from.0 + gap / 2, chance(from.0 + gap / 2)));
            continue;
        }
        // The chance stays the same between two turns. If they are far apart on the page, draw that as a step.
        if gap == 1 && length < columns / 4 {
            points.push((to.0, from.1));
        }
        points.push(to);
        from = to;
        ahead.pop();
    }
    points
}
