//! Live play in the browser: sockets, storage and views for the sessions of `dungeon_live`, which
//! decide everything.

mod connection;
mod direct;
mod handle;
pub mod lobby;
pub mod memberships;
pub mod next_game;
mod script;
pub mod summons;
mod switchboard;
mod ui;

pub use handle::Live;
pub use script::site_relays;
pub use ui::{
    Invite, JoinForm, LeaveButton, LiveSeat, NextGame, NotifyToggle, OwnSeats, Privacy, REACTIONS,
    Roster, SeatQuestions, SevenDays, StatusLine, TablePrivacy, ask_to_leave, call_attention,
    follow_role, go_when_left, has_player, is_serious, mark_the_tab, outage_cause, ready_the_sound,
    seats_for_bots, status_word, tell,
};
