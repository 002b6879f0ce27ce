//! The words for what happens at a live table.

use dungeon_engine::Seat;
use dungeon_live::Notice;

use crate::text::{Phrase, phrase, t};
use crate::widgets::{Icon, icon};

/// Each reaction's picture and words. A message names one by its place here.
pub const REACTIONS: [(Icon, fn() -> Phrase); dungeon_live::REACTIONS as usize] = [
    (icon!("thumb-up"), || phrase!("reaction-well-played")),
    (icon!("jester-hat"), || phrase!("reaction-laugh")),
    (icon!("screaming"), || phrase!("reaction-oh-no")),
    (icon!("clover"), || phrase!("reaction-good-luck")),
    (icon!("sands-of-time"), || phrase!("reaction-back-soon")),
    (icon!("shaking-hands"), || phrase!("reaction-good-game")),
];

/// Whether a notice is a problem, and so belongs in an alert.
pub fn is_serious(notice: Notice) -> bool {
    matches!(
        notice,
        Notice::Clash
            | Notice::NewerRelease
            | Notice::LinkSpent
            | Notice::SeatRefused(_)
            | Notice::SeatTaken { instead: None, .. }
    )
}

pub fn tell(notice: Notice, names: &[String]) -> String {
    let name = |seat: Seat| names.get(seat.index()).cloned().unwrap_or_default();
    match notice {
        Notice::SeatTaken { seat, instead: Some(instead) } => {
            t!("live-seat-taken", name = name(seat), number = instead.index() + 1)
        }
        Notice::SeatTaken { seat, instead: None } => t!("live-last-seat-taken", name = name(seat)),
        Notice::SeatMoved(seat) => t!("live-seat-moved", name = name(seat)),
        Notice::SeatHere(seat) => t!("live-seat-arrived", name = name(seat)),
        Notice::SeatFreed => t!("live-seat-freed"),
        Notice::SeatRefused(seat) => t!("live-seat-refused", name = name(seat)),
        Notice::LinkSpent => t!("live-seat-link.spent"),
        Notice::Left(seat) => t!("live-left", name = name(seat)),
        Notice::BotSeated(seat) => t!("live-bot-seated", name = name(seat)),
        Notice::GivenToBot(seat) => t!("live-given-to-bot", name = name(seat)),
        Notice::TakenBack(seat) => t!("live-taken-back", name = name(seat)),
        Notice::Clash => t!("live-clash"),
        Notice::Reaction(seat, which) => {
            t!("live-reaction", name = name(seat), reaction = REACTIONS[usize::from(which)].1())
        }
        Notice::Rematch => t!("live-rematch-begun"),
        Notice::NewerRelease => t!("live-newer-release"),
    }
}
