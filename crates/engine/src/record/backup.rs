//! Everything that a browser has stored, as one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::ReadError;
use super::format::kind_of;
use super::json::read;
use super::limits::FORMAT;
use super::text::object_text;

/// What a backup has for its `game`, where a save has a [`Game::KIND`](crate::Game::KIND).
const KIND: &str = "backup";

/// Stored texts by their keys. None is checked here, so a damaged or newer one is carried whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// Each key, without the site's prefix, and its text.
    pub entries: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    game: String,
    entries: BTreeMap<String, String>,
}

impl Backup {
    /// The largest backup that is read: several times all that a browser will store.
    pub const MAX_BYTES: usize = 32 << 20;

    /// A backup of these keys and texts.
    pub fn of(entries: BTreeMap<String, String>) -> Self {
        Self { entries }
    }

    /// The file's text.
    pub fn to_json(&self) -> String {
        let file = File { format: FORMAT, game: KIND.to_owned(), entries: self.entries.clone() };
        serde_json::to_string(&file).unwrap_or_else(|_| unreachable!("it has only text keys"))
    }

    /// Opens a backup. A save of one game is refused as [`ReadError::NotAGame`].
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = object_text(bytes, Self::MAX_BYTES, ReadError::BackupTooLarge)?;
        if kind_of(&text)? != KIND {
            return Err(ReadError::NotAGame);
        }
        Ok(Self::of(read::<File>(None, &text)?.entries))
    }
}
