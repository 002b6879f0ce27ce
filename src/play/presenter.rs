//! What a game supplies so that the shared screens can show it, and what they give it to draw.

use std::any::Any;
use std::sync::Arc;

use dungeon_engine::daily::{Daily, DailyGame};
use dungeon_engine::review::Moment;
use dungeon_engine::{Advice, Game, Party, Record, Refusal, Seat};
use leptos::prelude::*;

use super::action::Action;
use super::ending::Spoils;
use super::manner::Manner;
use super::narration::Narrator;
use super::note::Note;
use super::playback::{AnyPosition, Still};
use super::question::{Hint, Question};
use super::standing::Standing;
use super::table::Table;
use crate::memory::decks::OtherCards;
use crate::plan::Relaid;
use crate::text::Phrase;
use crate::widgets::Icon;

/// A game's words and pictures. It asks the engine for every rule and number.
pub trait Presenter:
    Game<Step: Into<Action> + TryFrom<Action, Error = Refusal>> + DailyGame + Relaid + Narrator
{
    const MANNER: Manner;
    type Intents: Intents<Self>;

    fn views(shown: Shown<Self>) -> Views;

    fn spectacle(shown: Shown<Self>) -> Spectacle;

    /// The illustrated rules and keys, of a table or else of the game at large, from `<h2>` down.
    fn guide(table: Option<&Self>) -> AnyView;

    /// A seat's standing, but for the engine's progress and place.
    fn standing(&self, position: &Self::Position, seat: Seat) -> Standing;

    /// All that the table can see of one seat, on one line.
    fn describe(&self, position: &Self::Position, seat: Seat, name: &str) -> Note;

    /// Whether a person presses Roll for the die that is asked for, or has in effect done so.
    fn waits_for_roll(&self, position: &Self::Position) -> bool;

    /// A bot's choice and its reason, for a person in its place.
    fn explain(
        &self,
        position: &Self::Position,
        party: &Party,
        advice: Advice<Self::Step, Self::Reason>,
    ) -> Hint;

    /// What a choice's button says, in a game whose log does not tell every choice.
    fn label(&self, _: &Self::Position, _: &Party, _: Self::Step) -> Option<String> {
        None
    }

    /// A position without the secrets that are not for these eyes.
    fn seen_by(&self, position: &Self::Position, _: Eyes) -> Self::Position {
        *position
    }

    fn spoils(finished: &Record<Self>) -> Spoils;

    /// The picture and name of the monster with this index, in a game that has such a one.
    fn foe(&self, _index: u8) -> Option<(Icon, Phrase)> {
        None
    }

    /// What keeps this table's results apart from those with the standard cards.
    fn other_cards(&self) -> Option<OtherCards> {
        None
    }

    /// People's routes through a daily, in a game that has more than one way.
    fn footprints(_: Daily, _: Vec<Footprints>) -> AnyView {
        ().into_any()
    }

    /// Where a moment of the review took place, and what lay on the table.
    fn setting(finished: &Record<Self>, moment: &Moment<Self::Step>) -> Setting;

    /// Notes on a practice game what it keeps of the game that it was forked from.
    fn keep_for_practice(_finished: &Record<Self>, _practice: &mut Record<Self>) {}

    /// The die or card that a lesson or a practice game needs next, in place of a random one.
    fn staged_chance(_record: &Record<Self>, _entropy: u64) -> Option<Self::Step> {
        None
    }
}

/// Who a position is for.
#[derive(Clone, Copy)]
pub enum Eyes {
    /// One seat or, with none, the whole table.
    Of(Option<Seat>),
    /// A bot whose advice to the seat in play anyone may read.
    Adviser,
}

/// What the people at a table mean to do beyond the step in hand, and so what they are asked. It
/// is plain data, which the driver keeps and the screen is told.
pub trait Intents<G: Game>: Default + Clone + PartialEq + Send + Sync + 'static {
    /// What the person in play is asked. The driver adds the legal steps.
    fn question(&self, record: &Record<G>, hint: Option<&Hint>) -> Question;

    /// Takes in a pick that answers that question, and gives the step that it stands for, if any.
    fn pick(&mut self, _: &Record<G>, _: &Question, action: Action) -> Option<Action> {
        Some(action)
    }

    /// The answer of a standing order, which saves asking.
    fn answer(&mut self, _: &Record<G>) -> Option<Action> {
        None
    }

    /// Keeps up with a game that has changed.
    fn follow(&mut self, _: &Record<G>, _has_gone_back: bool) {}
}

/// What only its game can say of a moment of the review.
pub struct Setting {
    pub place: Phrase,
    /// The card that lay on the table, or else a picture.
    pub card: ViewFn,
    /// A fact to judge it by, such as the odds.
    pub remark: Option<String>,
}

/// One finisher's route through a daily.
#[derive(Clone)]
pub struct Footprints {
    pub token: u8,
    pub waypoints: Vec<u16>,
    pub is_shown: RwSignal<bool>,
}

/// What a game draws for itself.
pub struct Views {
    /// The board, with its pawns.
    pub board: AnyView,
    /// What goes between the board and the log.
    pub panel: AnyView,
    /// What the person in play holds.
    pub hand: AnyView,
    /// Whether the board is showing the dice, so that the controls do not.
    pub has_dice: Signal<bool>,
}

/// What a game draws for itself on a shared screen.
pub struct Spectacle {
    /// The whole board, with its pawns.
    pub board: AnyView,
    /// The card that is on the table, with its dice.
    pub stage: AnyView,
    pub has_card: Signal<bool>,
    /// What the seat in play must do, as the room may know it.
    pub call: Signal<String>,
}

pub fn standings<G: Presenter>(game: &G, position: &G::Position) -> Vec<Standing> {
    let of = |seat| Standing {
        progress: game.progress(position, seat),
        place: game.place(position, seat),
        ..game.standing(position, seat)
    };
    game.seats().map(of).collect()
}

/// A position, with the table that it is a position of.
pub(super) struct Placed<G: Game> {
    pub game: Arc<G>,
    /// The true one, from which the history goes on.
    pub position: G::Position,
    /// Without what was seen at a live table by seats that this device did not hold.
    pub shown: G::Position,
}

impl<G: Game> Placed<G> {
    pub fn of(still: &Still) -> &Self {
        (&*still.position as &dyn Any).downcast_ref().expect("a table shows one game")
    }
}

impl<G: Presenter> AnyPosition for Placed<G> {
    fn standings(&self) -> Vec<Standing> {
        standings(&*self.game, &self.position)
    }

    fn describe(&self, seat: Seat, name: &str) -> Note {
        self.game.describe(&self.position, seat, name)
    }

    fn win_chances(&self) -> Vec<f32> {
        self.game.win_chances(&self.position)
    }
}

/// The table, with the memos that only one game understands.
pub struct Shown<G: Presenter> {
    pub table: Table,
    /// As of the last step that has been shown, with no secret but the table's confidant's.
    pub position: Memo<G::Position>,
    /// The event being animated, if any.
    pub event: Memo<Option<G::Event>>,
    /// The steps that a person may choose from now. Empty while busy, for dice, and in a replay.
    pub choices: Memo<Vec<G::Step>>,
    pub intents: Memo<G::Intents>,
}

impl<G: Presenter> Clone for Shown<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Presenter> Copy for Shown<G> {}

impl<G: Presenter> Shown<G> {
    pub(super) fn new(table: Table) -> Self {
        let position = Memo::new(move |_| {
            let still = table.still.get();
            let Placed { game, shown, .. } = Placed::<G>::of(&still);
            game.seen_by(shown, Eyes::Of(table.confidant.get()))
        });
        let choices = Memo::new(move |_| {
            table.question.read().choices.iter().filter_map(|&it| it.try_into().ok()).collect()
        });
        let event =
            table.part(|now| now.playback.animation.event.as_ref()?.downcast_ref().copied());
        let intents = table.part(|now| now.intents.downcast_ref().cloned().unwrap_or_default());
        Self { table, position, event, choices, intents }
    }

    pub fn game(self) -> Arc<G> {
        Placed::<G>::of(&self.table.still.get_untracked()).game.clone()
    }
}
