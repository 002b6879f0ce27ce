//! What the shared screens ask of the Race.

use dungeon_art::dice::Face;
use dungeon_engine::race::{Board, MAX_SEATS, Position, Prompt, Race, Reason, Step};
use dungeon_engine::review::Moment;
use dungeon_engine::{Advice, Party, Record, Seat};
use leptos::prelude::*;

use super::board::RaceBoard;
use super::guide::Guide;
use super::text::{awards, names, players, questions};
use crate::play::{
    DailyTab, Hint, Intents, KeyList, Manner, Note, Presenter, Question, Setting, Shown, Spectacle,
    Spoils, Standing, Views,
};
use crate::widgets::{Art, Picture};

impl Presenter for Race {
    const MANNER: Manner = Manner {
        has_undo: false,
        rolls_pairs: false,
        has_characters: true,
        has_sheets: false,
        has_fluid_board: false,
        open_seats: MAX_SEATS,
    };
    type Intents = ();

    fn views(shown: Shown<Self>) -> Views {
        let board = view! { <RaceBoard shown /><DailyTab table=shown.table /> }.into_any();
        Views { board, panel: ().into_any(), hand: ().into_any(), has_dice: false.into() }
    }

    fn spectacle(shown: Shown<Self>) -> Spectacle {
        let call = Signal::derive(move || {
            let (position, party) = (shown.position.get(), shown.table.party.get());
            questions::ask(&shown.game(), &position, &party).sentence
        });
        let board = view! { <RaceBoard shown /> }.into_any();
        Spectacle { board, stage: ().into_any(), has_card: false.into(), call }
    }

    fn guide(_: Option<&Self>) -> AnyView {
        view! { <Guide standard=Board::standard() /><KeyList extra=&["race-key-ahead"] /> }
            .into_any()
    }

    fn standing(&self, position: &Position, seat: Seat) -> Standing {
        players::standing(self, position, seat)
    }

    fn describe(&self, position: &Position, seat: Seat, name: &str) -> Note {
        players::describe(self, position, seat, name)
    }

    /// Trying a door is itself the press.
    fn waits_for_roll(&self, position: &Position) -> bool {
        position.prompt() != Prompt::DoorDie
    }

    fn explain(&self, _: &Position, _: &Party, advice: Advice<Step, Reason>) -> Hint {
        Hint { action: advice.step.into(), goal: None, reason: questions::hint(advice) }
    }

    /// A roll is shown by its last die, and a choice by its door.
    fn setting(finished: &Record<Self>, moment: &Moment<Step>) -> Setting {
        let board = finished.game().board();
        let space = finished.position_after(moment.to - 1).space(moment.seat);
        let face = Face::of(finished.steps()[moment.to - 1]);
        let picture = face.map_or(Picture::Tile(board.kind(space)), Picture::Die);
        let card = (move || view! { <Art of=picture /> }).into();
        Setting { place: names::space_name(board, space), card, remark: None }
    }

    fn spoils(finished: &Record<Self>) -> Spoils {
        Spoils { awards: awards::awards(finished), ..Spoils::default() }
    }
}

/// Nobody plans ahead in the Race.
impl Intents<Race> for () {
    fn question(&self, record: &Record<Race>, _: Option<&Hint>) -> Question {
        questions::ask(record.game(), record.position(), record.party())
    }
}
