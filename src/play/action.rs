//! What a person's press stands for.

use std::fmt::{self, Display};

use dungeon_engine::{Refusal, Seat, crawl, race};

/// A pick in either game, so that the shared components are written and compiled once. Its text
/// is the `data-action` of the element that takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Rolls the die that is asked for. The engine knows only the face that comes up.
    Roll,
    /// Rolls for every seat until it is settled who goes first.
    RollForAll,
    Race(race::Step),
    Crawl(crawl::Step),
    Aid(Aid),
    /// Opens the board's list of places to go.
    ListDestinations,
}

/// A pick that says what a person means to do. The game's `Intents` act on it. Spaces are numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    /// Shows the route to a far space, or puts it away.
    Preview(Option<u16>),
    /// Makes a space the goal, and takes the first step toward it.
    SetOut(u16),
    /// Follows the plan at this place among those on offer.
    Plan(u8),
    /// Gives a seat back the goal that it had before the page was loaded.
    Recall(Seat, crawl::Heading),
    /// Picks a seat's next goal while others play, by the position after so many steps.
    PickAhead(Seat, crawl::Heading, usize),
    /// Puts a mix of supplies on the main button.
    Mix([u8; 3]),
    KeepGoing,
    RestUntilFull,
    /// Ends every standing order that is not a plan.
    Stop,
    /// Ends one seat's plan or order. Nothing more is answered for it until it picks again.
    GiveUp(Seat),
}

impl Action {
    /// Passing and going on, whose buttons need only a word or two.
    pub fn is_slight(self) -> bool {
        matches!(self, Self::Crawl(crawl::Step::Stay)) || self.is_aid()
    }

    /// Whether it is no step of the game.
    pub fn is_aid(self) -> bool {
        matches!(self, Self::Aid(_) | Self::ListDestinations)
    }

    /// Whether it turns to a route of the player's own, away from any hint or note.
    pub fn is_route(self) -> bool {
        matches!(self, Self::Aid(Aid::Preview(Some(_)) | Aid::SetOut(_) | Aid::Plan(_)))
    }

    /// Whether it shows its player something in private, and then passes the turn on.
    pub fn is_parting_look(self) -> bool {
        matches!(self, Self::Crawl(crawl::Step::Gaze(_)))
    }
}

impl From<Aid> for Action {
    fn from(aid: Aid) -> Self {
        Self::Aid(aid)
    }
}

macro_rules! holds_steps {
    ($variant:ident, $step:ty) => {
        impl From<$step> for Action {
            fn from(step: $step) -> Self {
                Self::$variant(step)
            }
        }

        impl TryFrom<Action> for $step {
            type Error = Refusal;

            fn try_from(action: Action) -> Result<Self, Refusal> {
                if let Action::$variant(step) = action {
                    Ok(step)
                } else {
                    Err(Refusal::NotAskedFor)
                }
            }
        }
    };
}

holds_steps!(Race, race::Step);
holds_steps!(Crawl, crawl::Step);

impl Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::RollForAll => f.write_str("roll-for-all"),
            Self::Race(step) => step.fmt(f),
            Self::Crawl(step) => step.fmt(f),
            Self::Aid(_) | Self::ListDestinations => Ok(()),
        }
    }
}
