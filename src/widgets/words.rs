//! Numbers and lists in English.

use std::fmt::{self, Display};

/// A number under a million, written as 12,500.
pub struct Thousands(pub u32);

impl Display for Thousands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => self.0.fmt(f),
            thousands => write!(f, "{thousands},{:03}", self.0 % 1000),
        }
    }
}

/// "1 turn", "2 turns".
pub fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// A place among ten or fewer.
pub fn ordinal(place: u8) -> String {
    let suffix = ["th", "st", "nd", "rd"].get(usize::from(place)).unwrap_or(&"th");
    format!("{place}{suffix}")
}

/// A chance from 0 to 1, to the nearest whole per cent.
pub fn percent(chance: f32) -> String {
    format!("{}%", (chance * 100.0 + 0.5) as u32)
}

/// A number to one decimal place. Rust's own formatting of floats is a large download.
pub fn tenths(number: f32) -> String {
    let tenths = (number * 10.0 + 0.5) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}
