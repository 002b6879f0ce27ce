//! Why a JSON value is not of the type that was asked for.

use std::fmt::{self, Display};

use serde::de::{Error, Expected, Unexpected};

/// The keys that lead to the value, then the cause: "position: tokens: should be a list".
#[derive(Debug)]
pub struct WrongShape(String);

impl WrongShape {
    pub(super) fn under(self, key: &str) -> Self {
        Self(format!("{key}: {}", self.0))
    }
}

impl Display for WrongShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongShape {}

/// None of these quotes what it found, which may be most of a stranger's file.
impl Error for WrongShape {
    fn custom<T: Display>(cause: T) -> Self {
        Self(cause.to_string())
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::custom("of the wrong type")
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::custom("out of range")
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::custom("too short a list")
    }

    fn unknown_variant(_: &str, _: &'static [&'static str]) -> Self {
        Self::custom("an unknown word")
    }
}
