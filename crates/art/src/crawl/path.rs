//! Path data.

use crate::markup::put;

/// Many shapes that share one element, and so one paint.
#[derive(Default)]
pub(super) struct SvgPath(pub String);

impl SvgPath {
    /// Appends a shape whose commands are all relative, starting from a point.
    pub fn stamp(&mut self, (x, y): (i32, i32), shape: &str) {
        put!(&mut self.0, "M{x} {y}{shape}");
    }

    /// Appends a rectangle by its middle and half its sides.
    pub fn block(&mut self, (x, y): (i32, i32), (across, down): (i32, i32)) {
        let (width, height) = (2 * across, 2 * down);
        put!(&mut self.0, "M{} {}h{width}v{height}h{}z", x - across, y - down, -width);
    }

    /// Appends a circle.
    pub fn disc(&mut self, (x, y): (i32, i32), radius: i32) {
        let (left, across) = (x - radius, 2 * radius);
        put!(&mut self.0, "M{left} {y}a1 1 0 0 1 {across} 0a1 1 0 0 1 {} 0z", -across);
    }

    /// Writes the element, with `paint` as its attributes.
    pub fn draw(&self, svg: &mut String, paint: &str) {
        if !self.0.is_empty() {
            put!(svg, r#"<path d="{}" {paint}/>"#, self.0);
        }
    }

    /// Writes the element with a plain fill.
    pub fn fill(&self, svg: &mut String, colour: &str) {
        self.draw(svg, &format!(r#"fill="{colour}""#));
    }
}
