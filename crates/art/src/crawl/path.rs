//! Path data, built from templates so that the shapes are text rather than code.

use std::fmt::Write;

/// Many shapes that share one element, and so one paint.
#[derive(Default)]
pub(super) struct Path(pub String);

impl Path {
    /// Appends a template, with the next number in place of each `%`.
    pub fn add(&mut self, template: &str, numbers: &[i32]) {
        fill_in(&mut self.0, template, numbers);
    }

    /// Appends a shape whose commands are all relative, starting from a point.
    pub fn stamp(&mut self, (x, y): (i32, i32), shape: &str) {
        self.add("M% %", &[x, y]);
        self.0.push_str(shape);
    }

    /// Appends a rectangle by its middle and half its sides.
    pub fn block(&mut self, (x, y): (i32, i32), (across, down): (i32, i32)) {
        self.add("M% %h%v%h%z", &[x - across, y - down, 2 * across, 2 * down, -2 * across]);
    }

    /// Appends a circle.
    pub fn disc(&mut self, (x, y): (i32, i32), radius: i32) {
        let numbers = [x - radius, y, 2 * radius, -2 * radius];
        self.add("M% %a1 1 0 0 1 % 0a1 1 0 0 1 % 0z", &numbers);
    }

    /// Writes the element, with `paint` as its attributes.
    pub fn draw(&self, svg: &mut String, paint: &str) {
        if !self.0.is_empty() {
            push_all(svg, &["<path d=\"", &self.0, "\" ", paint, "/>"]);
        }
    }

    /// Writes the element with a plain fill.
    pub fn fill(&self, svg: &mut String, colour: &str) {
        self.draw(svg, &["fill=\"", colour, "\""].concat());
    }
}

/// Appends a template, with the next number in place of each `%`.
pub(super) fn fill_in(text: &mut String, template: &str, numbers: &[i32]) {
    let mut numbers = numbers.iter();
    for piece in template.split('%') {
        text.push_str(piece);
        if let Some(number) = numbers.next() {
            // Writing to a string cannot fail.
            let _ = write!(text, "{number}");
        }
    }
}

pub(super) fn push_all(text: &mut String, pieces: &[&str]) {
    for piece in pieces {
        text.push_str(piece);
    }
}
