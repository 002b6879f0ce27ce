//! What is known of a save without opening it, which is enough to list a thousand.

use std::cmp::Reverse;

use dungeon_engine::{Day, Occasion, Summary, Terms, sort_by_key};
use serde::Deserialize;

use super::{saves, storage};

/// A save has its date and party before this, and most of its length after.
const HISTORY: &str = r#""history":""#;

/// What is read of the text before it.
#[derive(Deserialize)]
struct SaveHead {
    id: String,
    played_at: u64,
    party: OpeningParty,
    #[serde(default)]
    local_notes: Terms,
}

#[derive(Deserialize)]
struct OpeningParty {
    occasion: Occasion,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Glance {
    pub key: String,
    /// `None` for a save that is plainly damaged.
    pub played_at: Option<u64>,
    /// As [`saves::first_id`], or `None` likewise.
    pub first_id: Option<u64>,
    pub has_steps: bool,
    /// The date of a daily game.
    pub daily: Option<Day>,
}

impl Glance {
    /// Every stored game: the plainly damaged ones, then the rest from the most recently played.
    pub fn all() -> Vec<Self> {
        let mut keys = storage::keys();
        keys.retain(|key| saves::is_game(key));
        let mut all = Self::under(keys);
        sort_by_key(&mut all, |glance| Reverse(glance.played_at.unwrap_or(u64::MAX)));
        all
    }

    pub fn under(keys: Vec<String>) -> Vec<Self> {
        let openings = storage::openings(&keys, HISTORY, 1);
        let glance = |(key, opening): (String, String)| {
            Self::of_opening(&key, &opening)
                .unwrap_or_else(|| Self::of_whole(&key, &storage::get(&key).unwrap_or_default()))
        };
        keys.into_iter().zip(openings).map(glance).collect()
    }

    pub fn of_save(key: &str, save: &str) -> Self {
        let opening = save.find(HISTORY).and_then(|at| save.get(..=at + HISTORY.len()));
        opening
            .and_then(|it| Self::of_opening(key, it))
            .unwrap_or_else(|| Self::of_whole(key, save))
    }

    /// From a save as the app writes it, up to its first step.
    fn of_opening(key: &str, opening: &str) -> Option<Self> {
        // With no step, the history's own closing mark is there already, and this is not JSON.
        let SaveHead { id, played_at, party, local_notes } =
            serde_json::from_str(&format!("{opening}\"}}")).ok()?;
        Some(Self {
            key: key.to_owned(),
            played_at: Some(played_at),
            first_id: Some(saves::first_id_of(u64::from_str_radix(&id, 16).ok()?, &local_notes)),
            has_steps: true,
            daily: party.occasion.day(),
        })
    }

    fn of_whole(key: &str, text: &str) -> Self {
        let summary = Summary::read(text.as_bytes()).ok();
        Self {
            key: key.to_owned(),
            played_at: summary.as_ref().map(|summary| summary.played_at),
            first_id: summary.as_ref().map(|it| saves::first_id_of(it.id, &it.local_notes)),
            has_steps: summary.as_ref().is_none_or(|summary| summary.step_count > 0),
            daily: summary.and_then(|summary| summary.party.occasion.day()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::examples::race;
    use super::*;

    fn of_opening(save: &str) -> Option<Glance> {
        Glance::of_opening("key", &save[..=save.find(HISTORY).unwrap() + HISTORY.len()])
    }

    #[test]
    fn the_opening_of_a_save_of_either_format_says_what_the_whole_does() {
        let released =
            include_str!("../../crates/engine/tests/fixtures/format-1/crawl-finished.json");
        assert_eq!(of_opening(released).unwrap().daily, "2026-12-25".parse().ok());
        let mut record = race(&[6, 1]);
        record.set_played_at(77);
        saves::set_apart(&mut record, 2);
        for save in [released, &record.to_json()] {
            assert_eq!(of_opening(save), Some(Glance::of_whole("key", save)));
        }
    }

    #[test]
    fn a_name_cannot_pass_for_a_key() {
        let save = race(&[6]).to_json().replace("Mia", r#"{\"daily\":7"#);
        assert_eq!(of_opening(&save).unwrap().daily, None);
    }

    #[test]
    fn a_game_with_no_history_is_read_whole_since_it_may_have_come_by_link() {
        let linked =
            dungeon_engine::Record::<dungeon_engine::race::Race>::from_link(&race(&[6]).to_link(0));
        for (save, has_steps) in [(race(&[]).to_json(), false), (linked.unwrap().to_json(), true)] {
            assert_eq!(of_opening(&save), None);
            assert_eq!(Glance::of_whole("key", &save).has_steps, has_steps);
        }
    }

    #[test]
    fn a_damaged_save_is_listed_with_no_date() {
        let glance = Glance::of_whole("key", "{");
        assert_eq!((glance.played_at, glance.has_steps), (None, true));
    }
}
