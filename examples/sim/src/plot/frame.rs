//! The parts that every plot has: a title, and some panels that share an axis of time.

use super::svg::{Anchor, Svg};
use crate::{number::tenths, scenario::time::TimeUnit, words::shorten};

/// Time is inset a little from the panels' edges, so that what happens at either end can be seen.
const INSET: f64 = 8.0;
/// The least room to the right of the panels.
pub const EDGE: f64 = 12.0;
/// A generous size for a letter, to keep labels apart.
pub const LETTER: (f64, f64) = (7.3, 15.0);

pub const BLUE: &str = "#14569c";
pub const RED: &str = "#b8282e";
pub const GREY: &str = "#9aa0a6";
pub const PALE: &str = "#f4f4f5";
const BOLD: &str = r#"font-weight="bold""#;

pub fn text_width(text: &str) -> f64 {
    LETTER.0 * text.chars().count() as f64
}

/// Where the panels lie.
#[derive(Clone, Copy)]
pub struct Layout {
    pub left: f64,
    pub top: f64,
    /// The width of the time axis, in pixels.
    pub columns: u32,
    /// Whether the plot lacks margins. It then has no title, and its key and names go above or below the panels.
    pub snug: bool,
}

impl Layout {
    /// The layout of a picture in a file of its own.
    pub const FILE: Self = Self { left: 132.0, top: 62.0, columns: 720, snug: false };

    /// The layout for this many pixels of a page. The page shows the title itself.
    pub fn within(width: u32) -> Self {
        Self { left: 74.0, top: 26.0, columns: width.clamp(240, 2_000) - 102, snug: true }
    }

    pub fn right(self) -> f64 {
        self.left + f64::from(self.columns) + 2.0 * INSET
    }
}

/// A panel's vertical scale.
#[derive(Clone, Copy)]
pub struct Panel {
    pub top: f64,
    pub bottom: f64,
    pub most: i32,
}

impl Panel {
    pub fn y(self, value: impl Into<f64>) -> f64 {
        self.bottom - (self.bottom - self.top) * value.into() / f64::from(self.most)
    }
}

pub struct Frame {
    pub svg: Svg,
    pub layout: Layout,
    pub width: f64,
    /// The time at the end of the axis. `unit` is the unit in which the axis is labelled.
    length: u32,
    unit: TimeUnit,
    title: String,
}

impl Frame {
    /// `margin` is the room to the right of the panels.
    pub fn new(title: &str, subtitle: &str, layout: Layout, margin: f64, length: u32, unit: TimeUnit) -> Self {
        let (mut svg, width) = (Svg::default(), layout.right() + margin);
        if !layout.snug {
            svg.text((layout.left, 22.0), Anchor::Start, title, r#"font-weight="bold" font-size="16""#);
            svg.text((layout.left, 42.0), Anchor::Start, &shorten(subtitle, 120), "");
        }
        Self { svg, layout, width, length, unit, title: format!("{title}. {subtitle}") }
    }

    /// Returns the whole file, with room for a time axis at this height.
    pub fn finish(self, axis: f64) -> String {
        self.svg.finish(self.width, axis + 48.0, &self.title)
    }

    pub fn x(&self, time: u32) -> f64 {
        self.layout.left + INSET + f64::from(self.layout.columns) * f64::from(time) / f64::from(self.length.max(1))
    }

    pub fn panel_name(&mut self, panel: Panel, name: &str, colour: &str) {
        let style = format!(r#"{BOLD} fill="{colour}""#);
        let place = match self.layout.snug {
            true => (self.layout.left, panel.top - 11.0),
            false => (12.0, panel.top.midpoint(panel.bottom)),
        };
        self.svg.text(place, Anchor::Start, name, &style);
    }

    /// Writes labels down one side of a panel. It leaves out any label that would touch the one before.
    pub fn labels(&mut self, x: f64, anchor: Anchor, labels: impl IntoIterator<Item = (f64, String)>) {
        let mut last = f64::INFINITY;
        for (y, label) in labels {
            if (y - last).abs() >= LETTER.1 {
                self.svg.text((x, y), anchor, &label, "");
                last = y;
            }
        }
    }

    /// Draws the axis at this height. Its grid lines cross only the panels, since there are labels between them.
    pub fn time_axis(&mut self, y: f64, panels: &[Panel]) {
        // The plot may be shorter than one of its units, for example if a death cut the run short.
        let fits = |unit: &TimeUnit| *unit <= self.unit && unit.ticks() <= self.length.max(1);
        let (unit, length) = (TimeUnit::ALL.into_iter().rfind(fits).unwrap_or_default(), u64::from(self.length));
        let round_tenths = (0..11).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let mut steps = round_tenths.map(|tenths| tenths * u64::from(unit.ticks()) / 10);
        let (Layout { left, columns, .. }, right) = (self.layout, self.layout.right());
        let label = |time| tenths(unit.measure(time));
        let widest_label = text_width(&label(self.length)) + 2.0 * LETTER.0;
        let most_steps = ((f64::from(columns) / widest_label.max(50.0)) as u64).clamp(1, 8);
        let step = steps.find(|&step| step > 0 && length <= most_steps * step).unwrap_or(1);
        for time in (0..=self.length).step_by(step as usize) {
            let (x, label) = (self.x(time), label(time));
            for panel in panels {
                self.svg.line(&[(x, panel.top), (x, panel.bottom)], "#000", r#"opacity="0.09""#);
            }
            self.svg.line(&[(x, y), (x, y + 4.0)], GREY, "");
            // A long label near the end moves left, so as not to be cut.
            let middle = x.min(self.width - text_width(&label) / 2.0);
            self.svg.text((middle, y + 14.0), Anchor::Middle, &label, "");
        }
        let (initial, rest) = unit.plural().split_at(1);
        self.svg.line(&[(left, y), (right, y)], GREY, "");
        self.svg.text((left.midpoint(right), y + 33.0), Anchor::Middle, &(initial.to_uppercase() + rest), BOLD);
    }
}
