//! What saves, backups and links share: the way from stored data to a game.

use serde::Deserialize;

use super::error::ReadError;
use super::json::{check_syntax, read};
use super::limits::FORMAT;
use crate::{Cause, Game, Terms, WithTerms};

/// The keys that keep their meaning in every format.
#[derive(Deserialize)]
struct Label {
    format: Option<u32>,
    game: Option<String>,
}

/// What a file claims to hold, once its syntax and format are checked.
pub(super) fn kind_of(text: &str) -> Result<String, ReadError> {
    check_syntax(text)?;
    // The format comes first, since a newer one may change everything else.
    let label: Label = read(None, text)?;
    check_format(label.format.ok_or(ReadError::NotAGame)?)?;
    label.game.ok_or(ReadError::NotAGame)
}

pub(super) fn check_format(format: u32) -> Result<u32, ReadError> {
    match format {
        0 => Err(ReadError::NotAGame),
        1..=FORMAT => Ok(format),
        newer => Err(ReadError::Newer(newer)),
    }
}

pub(super) fn open_table<G: Game>(
    format: u32,
    setup: G::Setup,
    mut terms: Terms,
) -> Result<G, Cause> {
    // Its history replays only under the rules as that release read them.
    if format == 1 {
        terms.set(Terms::FIRST_READINGS, "");
    }
    G::new(WithTerms { fixed: setup, terms })
}
