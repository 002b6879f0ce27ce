//! Named values, by which a save or a link holds what its fixed fields do not.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Cause;

/// Names with a text for each. A new option or trait is a new name, and needs no new format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Terms(BTreeMap<String, String>);

impl Terms {
    /// The term of a game that began in format 1, which keeps that release's readings of the rules
    /// to its end. A game whose rules have not changed since ignores it.
    pub const FIRST_READINGS: &str = "v1";
    /// The note that lists the made classes which a draft passed over.
    pub const SPARE_CLASSES: &str = "spare";

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a name is here, whatever its value.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        self.0.insert(name.to_owned(), value.to_string());
    }

    /// Gives a name a list of values, none of which may hold a comma.
    pub fn set_list(&mut self, name: &str, values: impl IntoIterator<Item: Display>) {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        self.set(name, values.join(","));
    }

    /// A name's value, if it has one of this type.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }

    /// Takes out a name, and gives its text.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.0.remove(name)
    }

    /// Takes out a name, and refuses a value of another type.
    pub fn take<T: FromStr>(&mut self, name: &str) -> Result<Option<T>, Cause> {
        self.remove(name).map(|text| parse(&text)).transpose()
    }

    /// Takes out a list. It is empty if the name is not here.
    pub fn take_list<T: FromStr>(&mut self, name: &str) -> Result<Vec<T>, Cause> {
        match self.remove(name) {
            Some(text) if !text.is_empty() => text.split(',').map(parse).collect(),
            _ => Ok(Vec::new()),
        }
    }

    /// Refuses any that have not been taken out, as from a newer release.
    pub fn finish(self) -> Result<(), Cause> {
        Cause::UnknownTerm.unless(self.is_empty())
    }
}

/// The whole of a table or a position. Saves and links fix the fields of each, so what later rules
/// add to it is in the terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WithTerms<T> {
    /// A [`Game::Setup`](crate::Game::Setup) or a [`Game::Snapshot`](crate::Game::Snapshot).
    pub fixed: T,
    /// What that has no field for. Defaults are left out.
    pub terms: Terms,
}

impl<T> WithTerms<T> {
    /// With no terms.
    pub fn bare(fixed: T) -> Self {
        Self { fixed, terms: Terms::default() }
    }
}

fn parse<T: FromStr>(text: &str) -> Result<T, Cause> {
    text.parse().map_err(|_| Cause::UnreadableTerm)
}
