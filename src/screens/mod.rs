//! The screens round a game: home, and the pages that it links to.

mod arrival;
mod crash;
mod credits;
mod daily;
mod fame;
mod home;
mod inbox;
mod keeping;
mod listing;
mod live_tables;
mod lobby;
mod opening;
mod rules;
mod saved_game;
mod saved_games;
mod saved_list;
mod setup;

pub use arrival::open_link;
pub use crash::report_panics;
pub use credits::Credits;
pub use daily::{Calendar, open_daily, open_scorecard};
pub use fame::Fame;
pub use home::Home;
pub use inbox::{Inbox, open_inbox};
pub use lobby::{GameNight, open_invitation};
pub use opening::{Screen, open_game, open_lesson, open_quick_start, open_replay, open_review};
pub use rules::RulesPage;
pub use setup::SetupScreen;
