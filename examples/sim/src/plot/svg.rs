//! Writes the few SVG elements that a plot needs.

use crate::words::printable;

/// A place in pixels, from the top left.
pub type Place = (f64, f64);

/// Where a text lies in relation to its place.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// The elements drawn so far, from the back to the front.
#[derive(Default)]
pub struct Svg(String);

impl Svg {
    pub fn rectangle(&mut self, (x, y): Place, (right, bottom): Place, fill: &str) {
        let (width, height) = (right - x, bottom - y);
        self.add(&format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#));
    }

    /// Draws a line through some places. `style` holds any further attributes.
    pub fn line(&mut self, places: &[Place], colour: &str, style: &str) {
        let points: Vec<String> = straightened(places).iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.add(&format!(r#"<polyline points="{}" fill="none" stroke="{colour}" {style}/>"#, points.join(" ")));
    }

    /// Draws a filled shape at each place. `outline` is SVG path data that is relative to the place.
    pub fn shapes(&mut self, places: impl IntoIterator<Item = Place>, outline: &str, fill: &str) {
        let path: String = places.into_iter().map(|(x, y)| format!("M{x:.1},{y:.1}{outline}")).collect();
        self.add(&format!(r#"<path d="{path}" fill="{fill}"/>"#));
    }

    /// Draws a dot at the end of a line, so that even a line with no length can be seen.
    pub fn dot(&mut self, place: Option<Place>, colour: &str) {
        self.shapes(place, "m-2.5,0a2.5,2.5 0 1 0 5,0a2.5,2.5 0 1 0 -5,0z", colour);
    }

    /// Draws text that is centred vertically on its place.
    pub fn text(&mut self, (x, y): Place, anchor: Anchor, text: &str, style: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let (y, text) = (y + 4.0, escape(text));
        self.add(&format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" {style}>{text}</text>"#));
    }

    fn add(&mut self, element: &str) {
        self.0.extend([element, "\n"]);
    }

    /// Returns the whole file. It has a white background, so that it can be read on a dark page.
    pub fn finish(self, width: f64, height: f64, title: &str) -> String {
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"
 role="img" font-family="sans-serif" font-size="12" fill="#444" stroke-linejoin="round" stroke-linecap="round">
<title>{}</title>
<rect width="100%" height="100%" fill="#fff"/>
{}</svg>
"##,
            escape(title),
            self.0
        )
    }
}

fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Drops the places at which a line goes straight on.
fn straightened(places: &[Place]) -> Vec<Place> {
    let mut corners: Vec<Place> = Vec::new();
    for &(x, y) in places {
        if let [.., (x0, y0), (x1, y1)] = corners[..] {
            let (turn, onward) =
                ((x1 - x0) * (y - y1) - (y1 - y0) * (x - x1), (x1 - x0) * (x - x1) + (y1 - y0) * (y - y1));
            if turn.abs() < 1e-6 && onward >= 0.0 {
                corners.pop();
            }
        }
        corners.push((x, y));
    }
    corners
}
