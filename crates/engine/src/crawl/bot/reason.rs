//! Why a bot chose a step.

use crate::Seat;
use crate::crawl::map::{START, Space};
use crate::crawl::tables::Weapon;

/// A way to strike, and its chance in a hundred of hitting, as
/// [`Crawl::chance_to_hit`](crate::crawl::Crawl::chance_to_hit) gives it.
pub type Blow = (Weapon, u32);

/// Why a step is advised, with the figures that a player can check it by. They use what the acting
/// seat knows, so for advice that others will see, ask in a
/// [`Crawl::common_view`](crate::crawl::Crawl::common_view).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// `goal` should hold this gold, and this is the best first blow at whatever guards it.
    Treasure { goal: Space, gold: u32, blow: Option<Blow> },
    /// The target is in hand, and Start is about this many turns away.
    Home { turns: u8 },
    /// No step brings the pawn nearer to `goal` in this turn.
    Stuck { goal: Space },
    /// Supplies can be regained on Start.
    Refill,
    /// Each whole turn that is spent here regains a supply.
    Rest,
    /// This secret door, jump or landing is the quickest way to `goal`.
    ShortCut { goal: Space },
    /// No blow on offer is likelier.
    Likeliest(Blow),
    /// `kept` is likelier, but what it would spend is worth more in a later fight.
    Thrift { blow: Blow, kept: Blow },
    /// `risky` is likelier, but only this one can miss without harm.
    Safety { blow: Blow, risky: Blow },
    /// Another blow is likelier, but this one does best over the whole fight.
    Stamina(Blow),
    /// From the next space, this can be cast or thrown at no risk.
    StepOut(Blow),
    /// An ambush on `rival` with this blow, now or when the move ends, gains more than it risks.
    Ambush { rival: Seat, blow: Blow },
    /// No ambush on offer gains more than it risks.
    Peace,
    /// The fight risks more than it can win.
    TooRisky,
    /// The blow that is coming is not worth a song.
    KeepSong,
    /// Knowing the card is worth what the look costs.
    Look,
    /// This prize will be missed least.
    Cheapest,
    /// These supplies will be of most use.
    Supplies,
    /// After a turn without attacking, the attack is by stealth again.
    Stealth,
    /// Nothing that is left is worth going for.
    Idle,
}

impl Reason {
    /// Where the step leads in the end, if it is part of a journey.
    pub const fn goal(self) -> Option<Space> {
        match self {
            Self::Treasure { goal, .. } | Self::Stuck { goal } | Self::ShortCut { goal } => {
                Some(goal)
            }
            Self::Home { .. } | Self::Refill => Some(START),
            _ => None,
        }
    }
}
