//! Why a bot chose a step.

use crate::Seat;
use crate::crawl::map::Space;

/// What a hint says. Each `percent` is a chance, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Make for `goal`, which holds about `gold`, with this chance of coming away with it.
    Treasure { goal: Space, gold: u32, percent: u8 },
    /// The target is in hand, and Start is about this many turns away.
    Home { turns: u8 },
    /// Go to Start, or rest here, to regain spells, missiles or songs.
    Refill,
    /// This secret door or teleport is the quickest way to `goal`.
    ShortCut { goal: Space },
    /// This is the best way to strike, and it hits with this chance.
    Strike { percent: u8 },
    /// This fight or ambush risks more than it can win.
    TooRisky,
    /// Knowing the card is worth what the look costs.
    Look,
    /// Ambushing `rival` pays, and the blow hits with this chance.
    Ambush { rival: Seat, percent: u8 },
    /// This prize is the one that will be missed least.
    Cheapest,
    /// These supplies will be of most use.
    Supplies,
    /// A Thief who lets a turn pass attacks by stealth again.
    Stealth,
    /// The way is blocked, or nothing within reach is worth the walk.
    Wait,
}
