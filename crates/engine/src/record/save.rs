//! A game as JSON, for local storage and for files.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::error::check_format;
use super::lineage::check_handovers;
use super::{Mark, ReadError, Record};
use crate::{Game, Invalid, Party};

/// The format number of the saves and links that this release writes.
pub const FORMAT: u32 = 1;
/// The largest save that is read: twenty times the longest real game.
pub const MAX_SAVE_BYTES: usize = 4 << 20;

/// Read first, since a newer format may change everything else.
#[derive(Deserialize)]
struct Header {
    format: Option<u32>,
    game: Option<String>,
}

/// The id and seed are text because JavaScript tools round large numbers.
#[derive(Serialize, Deserialize)]
struct Save<'a, Setup, Snapshot> {
    format: u32,
    game: Cow<'a, str>,
    id: String,
    played_at: u64,
    seed: Option<String>,
    party: Cow<'a, Party>,
    setup: Setup,
    position: Snapshot,
    /// Where `history` begins, if not at the start.
    origin: Option<(Mark, Snapshot)>,
    handovers: Cow<'a, [Mark]>,
    unplayable: Cow<'a, str>,
    history: Cow<'a, str>,
}

/// The [`Game::KIND`] that a save claims to hold, once its size, encoding and format are checked.
pub fn save_kind(bytes: &[u8]) -> Result<String, ReadError> {
    Ok(kind_and_text(bytes)?.0)
}

fn kind_and_text(bytes: &[u8]) -> Result<(String, Cow<'_, str>), ReadError> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = decode(bytes)?;
    match text.trim_start().chars().next() {
        None => return Err(ReadError::Empty),
        Some('{') => {}
        Some(_) => return Err(ReadError::NotAGame),
    }
    let header: Header = serde_json::from_str(&text)?;
    check_format(header.format.ok_or(ReadError::NotAGame)?)?;
    Ok((header.game.ok_or(ReadError::NotAGame)?, text))
}

/// Editors add a byte-order mark, and some on Windows save as UTF-16.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        let text: Result<String, _> = char::decode_utf16(units).collect();
        text.map(Cow::Owned).map_err(|_| ReadError::NotText)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Ok(Cow::Borrowed(text)),
            Err(error) if error.error_len().is_none() => Err(ReadError::CutShort),
            Err(_) => Err(ReadError::NotText),
        },
    }
}

impl<G: Game> Record<G> {
    /// The whole game as a save.
    pub fn to_json(&self) -> String {
        let (mark, origin) = &self.origin;
        let from_start = *mark == Mark::START && *origin == self.game.start();
        let save = Save {
            format: FORMAT,
            game: G::KIND.into(),
            id: format!("{:016x}", self.id),
            played_at: self.played_at,
            seed: self.seed.map(|seed| seed.to_string()),
            party: Cow::Borrowed(&self.party),
            setup: self.game.setup(),
            position: self.game.snapshot(&self.position),
            origin: (!from_start).then(|| (*mark, self.game.snapshot(origin))),
            handovers: Cow::Borrowed(&self.handovers),
            unplayable: Cow::Borrowed(&self.unplayable),
            history: Cow::Borrowed(&self.history),
        };
        serde_json::to_string(&save).unwrap_or_else(|_| unreachable!("a save has only text keys"))
    }

    /// Opens a save of this kind of game. If its history no longer leads to its position, the
    /// game goes on from the position.
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        let (kind, text) = kind_and_text(bytes)?;
        if kind != G::KIND {
            return Err(ReadError::NotAGame);
        }
        let save: Save<G::Setup, G::Snapshot> = serde_json::from_str(&text)?;
        let id = u64::from_str_radix(&save.id, 16).map_err(|_| Invalid("its id is unreadable"))?;
        let seed = save.seed.map(|seed| seed.parse()).transpose();
        let seed = seed.map_err(|_| Invalid("its seed is not a whole number"))?;
        let mut record = Self::new(id, G::new(save.setup)?, save.party.into_owned(), seed)?;
        let position = record.game.restore(save.position)?;
        record.played_at = save.played_at;
        record.handovers = check_handovers(save.handovers.into_owned())?;
        record.unplayable = save.unplayable.into_owned();
        if let Some((mark, snapshot)) = save.origin {
            record.begin_at(mark.check()?, record.game.restore(snapshot)?);
        }
        let replayed = record.play_all(save.history.split_ascii_whitespace().map(str::parse));
        if replayed.is_err() || record.position != position {
            record.set_history_aside(&save.history, position)?;
        }
        Ok(record)
    }

    /// Whether some of the history no longer replays, so that a replay begins after it.
    pub fn has_unplayable_history(&self) -> bool {
        !self.unplayable.is_empty()
    }

    fn set_history_aside(&mut self, history: &str, position: G::Position) -> Result<(), Invalid> {
        let end = history.split_ascii_whitespace().fold(self.origin.0, Mark::then);
        self.begin_at(end.check()?, position);
        if self.has_unplayable_history() {
            self.unplayable.push(' ');
        }
        self.unplayable.push_str(history);
        Ok(())
    }
}
