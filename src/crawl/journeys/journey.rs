//! What one seat means to do.

use dungeon_engine::crawl::{Heading, Quest, Sight};

/// The cards and the number of loose prizes in a space.
type Stock = (Sight, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Journey {
    #[default]
    Idle,
    /// A goal that stays on offer from turn to turn.
    Goal(Heading),
    /// The next goal, picked while others played, when so many steps had been shown.
    Picked(Heading, usize),
    /// An order to walk on to a goal, for as long as it holds what it did.
    Going(Heading, Stock),
    /// An order to rest until every supply is back. Any goal waits until then.
    Resting(Option<Heading>),
    /// A plan on its way. Only a table that plays with plans follows one.
    Following(Quest),
    /// A plan that has reached its goal, and goes on with the fight or the rest there.
    Arrived(Quest),
}

impl From<Option<Heading>> for Journey {
    fn from(goal: Option<Heading>) -> Self {
        goal.map_or(Self::Idle, Self::Goal)
    }
}

impl Journey {
    /// Where it has yet to get to.
    pub fn heading(self) -> Option<Heading> {
        match self {
            Self::Idle | Self::Arrived(_) => None,
            Self::Goal(heading) | Self::Picked(heading, _) | Self::Going(heading, _) => {
                Some(heading)
            }
            Self::Resting(heading) => heading,
            Self::Following(quest) => Some(quest.heading),
        }
    }

    pub fn quest(self) -> Option<Quest> {
        if let Self::Following(quest) | Self::Arrived(quest) = self { Some(quest) } else { None }
    }

    /// Whether it is a standing order, which any tap stops. A plan is not one.
    pub fn is_order(self) -> bool {
        matches!(self, Self::Going(..) | Self::Resting(_))
    }

    /// Whether its player has left their next turn to it.
    pub fn is_under_way(self) -> bool {
        !matches!(self, Self::Idle | Self::Goal(_))
    }

    /// What is left once it is stopped.
    pub fn stopped(self) -> Self {
        if let Self::Picked(..) = self { Self::Idle } else { self.heading().into() }
    }

    /// What is left after a reload.
    pub fn lasting(self) -> Self {
        if let Self::Picked(..) = self { self } else { self.stopped() }
    }

    /// What is left once the pawn is at its goal.
    pub fn at_goal(self) -> Self {
        match self {
            Self::Idle | Self::Goal(_) | Self::Going(..) => Self::Idle,
            Self::Resting(_) => Self::Resting(None),
            Self::Following(quest) => Self::Arrived(quest),
            // A fight or a rest may be picked where the pawn stands.
            Self::Picked(..) | Self::Arrived(_) => self,
        }
    }
}
