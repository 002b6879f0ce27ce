//! A finished daily as the text of a link: `KIND/daily/FORMAT/DATA/CHECKSUM`.

use serde::{Deserialize, Serialize};

use super::edition::Daily;
use super::footprints::MOST_WAYPOINTS;
use super::score::{Score, Square};
use crate::record::{pack, seal, take, unseal};
use crate::{Cause, Name, ReadError};

/// One person's result, for their friends' tables. It holds the route itself and not the steps, so
/// it needs no bot to be read. Links rely on the order of its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    /// The id of the game, by which its player's own device knows it.
    #[serde(with = "postcard::fixint::le")]
    pub game: u64,
    pub daily: Daily,
    pub name: Name,
    pub score: Score,
    pub hints: u32,
    /// It was begun after its day.
    pub is_late: bool,
    pub squares: [Square; 10],
    /// The route in a Crawl, which [`walks`](super::walks) reads.
    pub waypoints: Vec<u16>,
}

impl Scorecard {
    /// `kind` is the game's [`KIND`](crate::Game::KIND).
    pub fn to_link(&self, kind: &str) -> String {
        seal(&opening(kind), &pack(self))
    }

    /// Opens a link to a result in this kind of game.
    pub fn from_link(kind: &str, link: &str) -> Result<Self, ReadError> {
        let card: Self = take(&mut &unseal(link, &opening(kind))?.1[..])?;
        Cause::UntidyName.unless(card.name.is_tidy() && !card.name.is_blank())?;
        let Score { place, turns, progress } = card.score;
        Cause::ImpossibleScore.unless(
            (1..=card.daily.seats().max(2)).contains(&place)
                && (turns.max(card.hints) < 10_000 && progress <= 100)
                && card.waypoints.len() <= MOST_WAYPOINTS,
        )?;
        Ok(card)
    }
}

fn opening(kind: &str) -> String {
    format!("{kind}/daily/")
}
