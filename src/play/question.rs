//! What a person is asked, and the buttons that answer.

use std::ops::RangeInclusive;

use dungeon_art::dice::Face;
use dungeon_engine::Party;

use super::action::Action;
use super::note::Note;
use crate::text::t;
use crate::widgets::{Icon, Picture, face_name, icon};

/// What the hard bot would do in a person's place.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub action: Action,
    /// The number of the space that it leads to in the end.
    pub goal: Option<u16>,
    pub reason: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    /// Says whose turn it is and what to do.
    pub sentence: String,
    /// The sentence says to tap the board, which a hand does not show.
    pub points_at_board: bool,
    /// What the main button offers. The faces of a real die are all equal, so they have none.
    pub main: Option<Offer>,
    /// Equal answers, of which none is marked as best. The smaller buttons fold away beside them.
    pub plans: Vec<PlanCard>,
    /// The smaller buttons. The board or the panel offers each legal step that is not here.
    pub others: Vec<Offer>,
    /// Every legal step, unless a die is asked for.
    pub choices: Vec<Action>,
    /// The step that a hint advises.
    pub hinted: Option<Action>,
    /// Says why the person is asked, though they had picked a goal.
    pub change_of_plan: Option<Note>,
    /// The person is at another device, and is waiting for a link.
    pub awaits_link: bool,
}

impl Question {
    /// A question whose first offer is the main one.
    pub fn new(sentence: String, offers: impl IntoIterator<Item = Offer>) -> Self {
        let mut offers = offers.into_iter();
        Self { sentence, main: offers.next(), others: offers.collect(), ..Self::default() }
    }

    /// Asks for a die: one press, or at a table with real dice the face that came up.
    pub fn for_die(sentence: String, party: &Party, faces: impl Iterator<Item = Offer>) -> Self {
        if party.own_dice {
            let sentence = t!("ask-own-die", question = sentence);
            Self { sentence, others: faces.collect(), ..Self::default() }
        } else {
            Self::new(sentence, [Offer::new(Action::Roll, t!("roll"), icon!("rolling-dices"))])
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.choices.contains(&action)
            || self.main.iter().chain(&self.others).any(|offer| offer.action == action)
    }

    /// Whether its answers are the faces of a real die.
    pub fn has_faces(&self) -> bool {
        self.main.is_none() && self.plans.is_empty() && !self.others.is_empty()
    }

    /// What a number key presses: the face that the number stands for, or else that card or small button.
    pub fn numbered(&self, number: u8) -> Option<&Offer> {
        let mut offers = (1..).zip(self.plans.iter().map(|card| &card.offer).chain(&self.others));
        let is_it =
            |place, offer: &Offer| offer.numbers.clone().unwrap_or(place..=place).contains(&number);
        offers.find(|&(place, offer)| is_it(place, offer)).map(|(_, offer)| offer)
    }

    /// What each picture on the cards stands for, once each.
    pub fn legend(&self) -> Vec<(Icon, String)> {
        let mut legend = Vec::new();
        for figure in self.plans.iter().flat_map(|card| &card.figures) {
            let entry = figure.meaning.clone().map(|meaning| (figure.icon, meaning));
            legend.extend(entry.filter(|entry| !legend.contains(entry)));
        }
        legend
    }

    /// Makes an offer the main button. The one that it displaces stays on offer.
    pub fn lead_with(&mut self, main: Offer) {
        let action = main.action;
        let displaced = self.main.replace(main).filter(|offer| !offer.is_shortcut);
        self.others.splice(0..0, displaced);
        self.others.retain(|offer| offer.action != action);
    }
}

/// A plan, or one of the ways to go on with it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanCard {
    /// Its label names the place or the weapon, and its detail says what sort of plan it is.
    pub offer: Offer,
    /// The number of the space that it leads to or is aimed at.
    pub goal: u16,
    pub figures: Vec<Figure>,
    pub is_hinted: bool,
}

/// One fact on a card.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub icon: Icon,
    /// What stands beside the picture where there is no room for the words. Without it, the fact
    /// is left out there.
    pub brief: Option<String>,
    pub words: String,
    /// What the picture stands for, unless the brief says so.
    pub meaning: Option<String>,
}

/// A button that takes a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub action: Action,
    pub label: String,
    /// Small print under the label.
    pub detail: String,
    pub picture: Picture,
    /// The board or the panel has this step's `data-action`, and the main button only repeats it.
    pub is_shortcut: bool,
    /// The number of the space that it leads to in the end, if it is one leg of a journey.
    pub goal: Option<u16>,
    /// For a face of a real die: the numbers of an ordinary die that stand for it.
    pub numbers: Option<RangeInclusive<u8>>,
}

impl Offer {
    pub fn new(action: impl Into<Action>, label: String, picture: impl Into<Picture>) -> Self {
        let (action, picture) = (action.into(), picture.into());
        Self {
            action,
            label,
            detail: String::new(),
            picture,
            is_shortcut: false,
            goal: None,
            numbers: None,
        }
    }

    /// A face of a real die. A family with only an ordinary die is told which numbers stand for it.
    pub fn of_face(
        step: impl Into<Action>,
        face: Face,
        numbers: Option<RangeInclusive<u8>>,
    ) -> Self {
        let detail = numbers.clone().map(|numbers| match numbers.into_inner() {
            (low, high) if low == high => t!("face-number", number = low),
            (low, high) => t!("face-numbers", low = low, high = high),
        });
        Self {
            detail: detail.unwrap_or_default(),
            numbers,
            ..Self::new(step, face_name(face), face)
        }
    }
}
