//! The plot of a run: water over the thirst bands, HP, and a lane for each kind of mark.

use super::{
    frame::{BLUE, EDGE, Frame, GREY, Layout, PALE, Panel, RED, text_width},
    svg::Anchor,
    trace::{Lane, Mark, Series, Trace},
};
use crate::{number::grouped, player::Stage};
use qud_vitals_core::{Flags, Hp, Level, Rules, Water};

/// With fewer columns than this, the levels are named on the left, between the figures.
const ROOMY: u32 = 400;
const LANE_HEIGHT: f64 = 20.0;
/// The colour of each thirst level's band, from Parched up. Dehydrated has no band.
const BANDS: [&str; 4] = ["#fbe0d2", "#fcf2d4", "#e6f3e2", "#ddecf8"];

/// How a lane's marks look: its name, their outline and their colour.
type Look = (&'static str, &'static str, &'static str);
const DRINKS: Look = ("drinks", "m0,-6l3.5,6a4,4 0 1 1 -7,0z", BLUE);
const VOMITS: Look = ("vomits", "m0,-6l5,6l-5,6l-5,-6z", "#8a7a00");
const LOSSES: Look = ("lost", "m0,5l-5,-10h10z", "#d2600f");
const REGROWTHS: Look = ("regrown", "m0,-5l5,10h-10z", "#22803a");
const DEATHS: Look = ("deaths", "m-1.5,-6h3v3h3v3h-3v7h-3v-7h-3v-3h3z", "#111");

/// Returns the SVG file for a run. `end` is the stage as the run left it.
pub fn draw(trace: &Trace, end: &Stage, mut layout: Layout) -> String {
    let names = 84 * trace.namings.len() as u32;
    let margin = if layout.snug && layout.columns < ROOMY {
        EDGE
    } else if layout.snug {
        layout.columns -= names;
        EDGE + f64::from(names)
    } else {
        36.0 + f64::from(names)
    };
    let title = format!("Water and HP over {}", end.elapsed());
    let subtitle = format!("Seed: {}. Rules: {}.", end.outline.seed, end.outline.rule_set);
    let mut chart = Frame::new(&title, &subtitle, layout, margin, end.time(), end.outline.pace);

    // A maximum that is tuned far above anything reached would squash the rest.
    let rules = end.rules();
    let most_water = trace.water.highest().max(2 * rules.quenched.milli()).min(rules.max_water.milli());
    let water = Panel { top: layout.top, bottom: layout.top + 220.0, most: most_water };
    let hp = Panel { top: water.bottom + 26.0, bottom: water.bottom + 126.0, most: trace.max_hp.highest() };
    let lanes = [
        (DRINKS, &trace.drinks),
        (VOMITS, &trace.vomits),
        (LOSSES, &trace.losses),
        (REGROWTHS, &trace.regrowths),
        (DEATHS, &trace.deaths),
    ];
    let lanes: Vec<_> = lanes.into_iter().filter(|(_, lane)| !lane.marks.is_empty()).collect();
    // If there is no margin for a lane's name, the name goes on a line above the lane.
    let lines = if layout.snug { 2.0 } else { 1.0 };
    let lane_y = |lane: usize| hp.bottom + LANE_HEIGHT * lines * (lane as f64 + 1.0);
    let axis = lane_y(lanes.len()) - LANE_HEIGHT * (lines - 1.0) - 4.0;

    chart.bands(water, trace, rules);
    chart.hp_panel(hp);
    chart.time_axis(axis, &[water, hp]);
    chart.series(&trace.max_hp, hp, GREY, r#"id="max-hp" stroke-dasharray="4 4""#);
    chart.series(&trace.water, water, BLUE, r#"id="water" stroke-width="1.8""#);
    chart.series(&trace.hp, hp, RED, r#"id="hp" stroke-width="1.8""#);
    for (index, (look, lane)) in lanes.into_iter().enumerate() {
        chart.lane(look, lane, lane_y(index));
    }
    chart.finish(axis)
}

impl Frame {
    fn bands(&mut self, panel: Panel, trace: &Trace, rules: &Rules) {
        let bounds = Level::ALL.map(|level| rules.upper_bound(level).milli().min(panel.most));
        let tops = bounds.map(|bound| panel.y(bound));
        for (band, fill) in tops.windows(2).zip(BANDS) {
            self.svg.rectangle((self.layout.left, band[1]), (self.layout.right(), band[0]), fill);
        }
        self.band_labels(bounds, panel, &trace.namings);
        self.panel_name(panel, "Water", BLUE);
    }

    /// Labels each level's upper bound, and names its band.
    fn band_labels(&mut self, bounds: [i32; Level::ALL.len()], panel: Panel, namings: &[Flags]) {
        let tops = bounds.map(|bound| panel.y(bound));
        let figures = tops.into_iter().zip(bounds.map(|bound| grouped(Water::from_milli(bound))));
        let middles = (0..tops.len()).map(|level| tops[level].midpoint(tops[level.saturating_sub(1)]));
        let left = self.layout.left - 6.0;
        if self.width >= self.layout.right() + 2.0 * EDGE {
            let name = |level: Level| namings.iter().map(|&flags| level.name(flags)).collect::<Vec<_>>().join("/");
            self.labels(left, Anchor::End, figures);
            self.labels(self.layout.right() + 6.0, Anchor::Start, middles.zip(Level::ALL.map(name)));
            return;
        }
        // There is room for only one name for each level. The driest level has no band, so it shows only its 0.
        let flags = namings.last().copied().unwrap_or_default();
        let names = middles.zip(Level::ALL.map(|level| level.name(flags).to_string()));
        let upwards = names.zip(figures).flat_map(|(name, figure)| [name, figure]).skip(1);
        self.labels(left, Anchor::End, upwards);
    }

    fn hp_panel(&mut self, panel: Panel) {
        self.svg.rectangle((self.layout.left, panel.top), (self.layout.right(), panel.bottom), PALE);
        let label = |value| (panel.y(value), grouped(Hp::from_centi(value)));
        self.labels(self.layout.left - 6.0, Anchor::End, [0, panel.most / 2, panel.most].map(label));
        self.panel_name(panel, "HP", RED);
    }

    fn series(&mut self, series: &Series, panel: Panel, colour: &str, style: &str) {
        let places: Vec<_> = series.points.iter().map(|point| (self.x(point.time), panel.y(point.value))).collect();
        self.svg.line(&places, colour, style);
        self.svg.dot(places.last().copied(), colour);
    }

    fn lane(&mut self, (name, outline, colour): Look, lane: &Lane, y: f64) {
        let (total, style) = (lane.marks.iter().map(|mark| mark.events).sum::<u64>(), format!(r#"fill="{colour}""#));
        let (place, anchor) = match self.layout.snug {
            true => ((self.layout.left, y - 16.0), Anchor::Start),
            false => ((self.layout.left - 6.0, y), Anchor::End),
        };
        self.svg.text(place, anchor, &format!("{name}: {}", grouped(total)), &style);
        let xs: Vec<f64> = lane.marks.iter().map(|mark| self.x(mark.time)).collect();
        self.svg.shapes(xs.iter().map(|&x| (x, y)), outline, colour);
        // A label goes to the right of its mark, if it fits before the next.
        for ((mark, x), next) in lane.marks.iter().zip(&xs).zip(xs.iter().skip(1).chain([&self.width])) {
            let (label, start) = (label(mark), x + 9.0);
            if !mark.label.is_empty() && start + text_width(&label) + 6.0 < *next {
                self.svg.text((start, y), Anchor::Start, &label, &style);
            }
        }
    }
}

fn label(mark: &Mark) -> String {
    if mark.events > 1 { format!("{} +{}", mark.label, grouped(mark.events - 1)) } else { mark.label.clone() }
}
