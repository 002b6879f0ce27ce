//! What a game supplies so that the shared screens can show it.

use crate::prelude::*;
use dungeon_art::dice::Face;
use dungeon_engine::{Advice, Advisor, Invalid, Party, Record, Seat};

use super::{Note, Scene, Script};
use crate::setup::{Plan, Preview, Spec};
use crate::widgets::{Icon, Picture};

/// A game's words and pictures. It asks the engine for every rule and number.
pub trait Presenter: Advisor {
    const SPEC: &'static Spec;

    /// The table that a setup screen describes.
    fn from_plan(plan: &Plan) -> Result<Self, Invalid>;

    /// The empty board.
    fn preview(&self) -> Preview;

    /// The board in play, with its pawns.
    fn board(scene: Scene<Self>) -> AnyView;

    /// What goes between the board and the log.
    fn panel(scene: Scene<Self>) -> AnyView;

    /// The number of the space that a seat's pawn is on.
    fn space_of(&self, position: &Self::Position, seat: Seat) -> u16;

    fn standing(&self, position: &Self::Position, seat: Seat) -> Standing;

    /// All that the table can see of one seat, on one line. Rules of its own may follow on others.
    fn describe(&self, position: &Self::Position, seat: Seat, name: &str) -> Note;

    /// What the person in play is asked. Dice need only a sentence: the driver adds their offers.
    fn prompt(&self, position: &Self::Position, party: &Party) -> Prompt;

    /// Whether a person presses Roll for the die that is asked for, or has in effect done so.
    fn waits_for_roll(&self, position: &Self::Position) -> bool;

    /// The face that a die's step stands for.
    fn face(step: Self::Step) -> Option<Face>;

    /// Adds the beats that show one event. `after` is the position at the end of its step.
    fn narrate(&self, event: Self::Event, after: &Self::Position, script: &mut Script);

    /// A bot's choice and its reason, in one sentence for a person in its place.
    fn explain(
        &self,
        position: &Self::Position,
        party: &Party,
        advice: Advice<Self::Step, Self::Reason>,
    ) -> String;

    /// The die or card that a guided game needs next, in place of a random one.
    fn staged_chance(_record: &Record<Self>) -> Option<Self::Step> {
        None
    }
}

/// A question to a person.
#[derive(Clone, Default, PartialEq)]
pub struct Prompt {
    /// Says whose turn it is and what to do.
    pub sentence: String,
    /// The first is the main button. The board or the panel offers each legal step not listed here.
    pub offers: Vec<Offer>,
    /// The offers are the faces of a real die, and none is the main one.
    pub asks_for_face: bool,
}

impl Prompt {
    pub fn new(sentence: String, offers: Vec<Offer>) -> Self {
        Self { sentence, offers, asks_for_face: false }
    }
}

/// A button that takes a step.
#[derive(Clone, Default, PartialEq)]
pub struct Offer {
    /// The step's text, which becomes its `data-action`.
    pub action: String,
    pub label: String,
    /// Small print under the label.
    pub detail: String,
    pub picture: Picture,
    /// The board or the panel has this step's `data-action`, and the main button only repeats it.
    pub is_shortcut: bool,
}

impl Offer {
    pub fn new(action: impl ToString, label: &str, picture: impl Into<Picture>) -> Self {
        Self {
            action: action.to_string(),
            label: label.to_owned(),
            detail: String::new(),
            picture: picture.into(),
            is_shortcut: false,
        }
    }
}

/// A small fact about a seat: a picture, a short count, and what they mean.
pub type Chip = (Icon, String, String);

/// How one seat is doing, as its panel shows it.
#[derive(Clone, Default, PartialEq)]
pub struct Standing {
    /// The class and its emblem, in a game that has classes.
    pub class: Option<(&'static str, Icon)>,
    /// Progress in words, such as "Space 12 of 80".
    pub score: String,
    pub chips: Vec<Chip>,
    /// The engine's figures, which [`Standing::all`] fills in.
    pub progress: u32,
    pub place: u8,
}

impl Standing {
    pub fn all<G: Presenter>(game: &G, position: &G::Position) -> Vec<Self> {
        let of = |seat| Self {
            progress: game.progress(position, seat),
            place: game.place(position, seat),
            ..game.standing(position, seat)
        };
        game.seats().map(of).collect()
    }

    pub fn emblem(&self) -> Option<Icon> {
        self.class.map(|(_, icon)| icon)
    }
}
