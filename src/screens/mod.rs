//! The screens round a game: home, and the pages that it links to.

mod arrival;
mod credits;
mod daily;
mod fame;
mod home;
mod inbox;
mod rules;
mod saved_games;

pub use arrival::{open_file, open_link};
pub use credits::Credits;
pub use daily::open_daily;
pub use fame::Fame;
pub use home::Home;
pub use inbox::{Inbox, open_inbox};
pub use rules::Rules;
