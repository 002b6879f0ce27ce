//! Saved games: one storage key each, so that no game can harm another.

use dungeon_engine::{Actor, Game, Occasion, Party, ReadError, Record};

use super::storage;
use crate::alerts::Alerts;
use crate::browser::{self, clock, files};
use crate::catalogue::Entry;
use crate::play::{Presenter, Standing};
use crate::route::Route;

const GAME_PREFIX: &str = "game:";

pub fn key(id: u64) -> String {
    format!("{GAME_PREFIX}{id:016x}")
}

/// An id that no saved game has.
pub fn fresh_id() -> u64 {
    let mut id = browser::entropy();
    while storage::get(&key(id)).is_some() {
        id = id.wrapping_add(1);
    }
    id
}

/// Saves a game as played just now, and returns what was stored.
pub fn store<G: Game>(record: &mut Record<G>, alerts: Alerts) -> Option<String> {
    record.set_played_at(clock::seconds());
    let text = record.to_json();
    store_text(&key(record.id()), &text, alerts).then_some(text)
}

/// Says whether the text was stored. If not, the player is told and offered the file.
pub fn store_text(key: &str, text: &str, alerts: Alerts) -> bool {
    let outcome = storage::set(key, text);
    match outcome {
        Ok(()) => alerts.storage_works(),
        Err(cause) => alerts.storage_failed(cause, Some(key.to_owned())),
    }
    outcome.is_ok()
}

/// The saved game with this id, if there is one.
pub fn find<G: Game>(id: u64) -> Option<Result<Record<G>, ReadError>> {
    let mut found = Record::from_json(storage::get(&key(id))?.as_bytes());
    if let Ok(record) = &mut found {
        record.set_id(id);
    }
    Some(found)
}

/// The saved game with this id, or a message that says why not.
pub fn open<G: Game>(id: u64) -> Result<Record<G>, String> {
    let missing = "That game is not saved in this browser. To bring a game from another device, \
                   send its link or file from the game’s menu.";
    find(id).ok_or(missing)?.map_err(|cause| format!("That game cannot be opened: {cause}."))
}

/// What a list of games shows of each.
#[derive(Clone)]
pub struct Summary {
    pub party: Party,
    pub standings: Vec<Standing>,
    pub steps: usize,
    pub is_over: bool,
    pub played_at: u64,
}

impl Summary {
    pub fn of<G: Presenter>(record: &Record<G>) -> Self {
        Self {
            party: record.party().clone(),
            standings: Standing::all(&**record.game(), record.position()),
            steps: record.step_count(),
            is_over: record.actor() == Actor::Nobody,
            played_at: record.played_at(),
        }
    }
}

pub fn summarise<G: Presenter>(text: &str) -> Result<Summary, ReadError> {
    Ok(Summary::of(&Record::<G>::from_json(text.as_bytes())?))
}

/// A stored game, readable or not.
#[derive(Clone)]
pub struct Listing {
    pub key: String,
    pub game: Result<(&'static Entry, u64, Summary), ReadError>,
}

/// Every stored game: the damaged ones, then the rest from the most recently played.
pub fn list() -> Vec<Listing> {
    let played_at = |listing: &Listing| listing.game.as_ref().map_or(u64::MAX, |g| g.2.played_at);
    let mut listings: Vec<Listing> = Vec::new();
    for key in storage::keys() {
        let Some(id) = key.strip_prefix(GAME_PREFIX) else { continue };
        let text = storage::get(&key).unwrap_or_default();
        let game = Entry::of_save(text.as_bytes()).and_then(|entry| {
            let id = u64::from_str_radix(id, 16).map_err(|_| ReadError::NotAGame)?;
            Ok((entry, id, (entry.summarise)(&text)?))
        });
        let listing = Listing { key, game };
        let index = listings.partition_point(|other| played_at(other) >= played_at(&listing));
        listings.insert(index, listing);
    }
    listings
}

/// The id of the latest saved game of a kind that was played for this occasion.
pub fn for_occasion(kind: &str, occasion: Occasion) -> Option<u64> {
    let mut games = list().into_iter().filter_map(|listing| listing.game.ok());
    games
        .find(|(entry, _, summary)| entry.kind == kind && summary.party.occasion == occasion)
        .map(|(_, id, _)| id)
}

/// Downloads what is stored under a key, exactly as it is.
pub fn download(key: &str) {
    files::download(&file_name(key), &storage::get(key).unwrap_or_default());
}

/// The name and text of the game that the address bar names.
pub fn file_in_hand() -> Option<(String, String)> {
    let (Route::Play(_, id) | Route::Replay(_, id)) = Route::current().ok()? else { return None };
    Some((file_name(&key(id)), storage::get(&key(id))?))
}

pub fn file_name(key: &str) -> String {
    let tag: String = key.chars().skip(GAME_PREFIX.len()).take(6).collect();
    format!("dungeon-race-{}-{tag}.json", clock::date_text(clock::today()))
}
