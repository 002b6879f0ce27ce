//! What the app remembers between visits.

pub mod backup;
mod cut_names;
pub mod dailies;
pub mod decks;
#[cfg(test)]
mod examples;
pub mod fame;
pub mod glance;
mod ids;
mod journal;
mod merge;
pub mod picks;
#[cfg(test)]
pub mod pretend_storage;
pub mod saves;
pub mod scorecards;
pub mod settings;
pub mod shelf;
pub mod solos;
pub mod storage;

pub use ids::stable_id;
pub use settings::Settings;

/// Takes a game's result out of the hall of fame, since its last step has been undone.
pub fn withdraw_result(game: u64) {
    journal::Journal::<fame::Outing>::update(|hall, now| hall.withdraw(game, now));
    journal::Journal::<solos::Attempt>::update(|attempts, now| attempts.withdraw(game, now));
}
