//! The parts that the lobby, the game and Home share.

mod attention;
mod invite;
mod leaving;
mod newcomers;
mod notices;
mod requests;
mod screen;
mod seat;
mod status;

pub use attention::{NotifyToggle, call_attention, mark_the_tab, ready_the_sound};
pub use invite::{Invite, OwnSeats, Privacy, SevenDays, TablePrivacy};
pub use leaving::{LeaveButton, ask_to_leave, go_when_left};
pub use newcomers::{JoinForm, NextGame, Roster, has_player};
pub use notices::{REACTIONS, is_serious, tell};
pub use requests::{SeatQuestions, seats_for_bots};
pub use screen::follow_role;
pub use seat::LiveSeat;
pub use status::{StatusLine, outage_cause, status_word};
