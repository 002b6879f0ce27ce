//! Reading JSON in two stages: `serde_json` parses it into a tree, and typed values are taken
//! from that.
//!
//! Reading each type straight from the text compiles a parser for every struct, which is much of
//! the browser's download. A tree also lets an error name the keys that lead to it.

mod error;
mod parse;
mod read;

use serde::de::{Deserialize, Error};

pub use error::WrongShape;

pub enum Json {
    Null,
    Bool(bool),
    /// `None` for a negative number or a fraction, which no save holds.
    Number(Option<u64>),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The value under a key of this object. A missing key reads as `None`, if it may.
    pub fn field<'a, T: Deserialize<'a>>(&'a self, key: &str) -> Result<T, WrongShape> {
        T::deserialize(self.entry(key)?).map_err(|error| error.under(key))
    }

    fn entries(&self) -> Result<&[(String, Self)], WrongShape> {
        if let Self::Object(entries) = self { Ok(entries) } else { Err(self.is_not("an object")) }
    }

    fn entry(&self, key: &str) -> Result<&Self, WrongShape> {
        let entries = self.entries()?;
        let mut found = entries.iter().filter(|(name, _)| name == key).map(|(_, value)| value);
        match (found.next(), found.next()) {
            (value, None) => Ok(value.unwrap_or(&Self::Null)),
            _ => Err(WrongShape::custom("given twice").under(key)),
        }
    }

    fn is_not(&self, wanted: &str) -> WrongShape {
        match self {
            Self::Null => WrongShape::custom("missing"),
            _ => WrongShape::custom(format!("should be {wanted}")),
        }
    }
}
