//! A saved game as a list shows it.

use dungeon_engine::{Actor, Party, ReadError, Record};

use crate::memory::{saves, storage};
use crate::play::{Presenter, Standing, standings};
use crate::route::{Kind, with_game};

/// What a list of games shows of each.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub kind: Kind,
    pub id: u64,
    pub party: Party,
    pub standings: Vec<Standing>,
    pub steps: usize,
    pub is_over: bool,
    pub played_at: u64,
}

impl Listing {
    pub fn of<G: Presenter>(record: &Record<G>) -> Self {
        Self {
            kind: Kind::of::<G>(),
            id: record.id(),
            party: record.party().clone(),
            standings: standings(&**record.game(), record.position()),
            steps: record.step_count(),
            is_over: record.actor() == Actor::Nobody,
            played_at: record.played_at(),
        }
    }

    /// Opens the save under a key. That replays it, so it is for the games on screen.
    pub fn stored(key: &str) -> Result<Self, ReadError> {
        let listing = Self::read(storage::get(key).unwrap_or_default().as_bytes())?;
        Ok(Self { id: saves::id_of(key).ok_or(ReadError::NotAGame)?, ..listing })
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        with_game!(kind_of_save(bytes)?, G => Ok(Self::of(&Record::<G>::from_json(bytes)?)))
    }
}

/// The game that a save holds.
pub fn kind_of_save(bytes: &[u8]) -> Result<Kind, ReadError> {
    Kind::named(&dungeon_engine::save_kind(bytes)?).ok_or(ReadError::NotAGame)
}
