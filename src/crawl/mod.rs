//! The Crawl on screen.

mod bestiary;
mod board;
mod cards;
mod class_card;
mod draft_board;
mod draft_dialog;
mod footprints;
mod forge;
mod guide;
mod journeys;
mod lesson;
mod moment;
mod panel;
pub mod paper;
mod pictures;
mod practice;
mod privacy;
mod sheet;
mod solo;
mod stage;
#[cfg(test)]
mod staged;
mod suggestion;
mod text;
mod travel;
#[cfg(test)]
mod wording;

use dungeon_engine::crawl::{Card, Crawl, Event, Position, Prompt, Reason, Roll, Step};
use dungeon_engine::daily::Daily;
use dungeon_engine::review::Moment;
use dungeon_engine::{Advice, Game, Party, Record, Seat};
use leptos::prelude::*;

pub use bestiary::{Bestiary, TuningJob, changed_cards, out_of_reach};
pub use board::CrawlPreview;
pub use class_card::ClassCard;
pub use draft_board::DraftBoard;
pub use forge::{FairJob, Forge, TargetField, targets_are_sound};
pub use pictures::made as class_emblem;
pub use solo::challenge;
pub use text::house::HouseRule;
pub use text::names::made as class_name;

use crate::memory::decks::OtherCards;
use crate::play::{
    Chip, Eyes, Footprints, Hint, KeyList, Manner, Narration, Narrator, Note, Presenter, Setting,
    Shown, Spectacle, Spoils, Standing, Views,
};
use crate::text::{Phrase, phrase};
use crate::widgets::Icon;
use board::{Board, WholeMap};
use draft_dialog::DraftDialog;
use footprints::FootprintMap;
use guide::Guide;
use journeys::Journeys;
use panel::{OpenFold, Panel};
use sheet::{CharacterSheet, InHand, OnPhone};
use stage::{Stage, Staging};
use text::offers::Offers;

const KEYS: [&str; 8] = [
    "crawl-key-undo",
    "crawl-key-destinations",
    "crawl-key-inspect",
    "crawl-key-uncover",
    "crawl-key-pan",
    "crawl-key-zoom",
    "crawl-key-pawn",
    "crawl-key-whole-map",
];

impl Presenter for Crawl {
    const MANNER: Manner = Manner {
        has_undo: true,
        rolls_pairs: true,
        has_characters: false,
        has_sheets: true,
        has_fluid_board: true,
        open_seats: 0,
    };
    type Intents = Journeys;

    fn views(shown: Shown<Self>) -> Views {
        let (fold, staging) = (OpenFold::default(), Staging::new(shown));
        // A lone player's first turn has begun before any event could bring a tip.
        let rule = HouseRule::at(&shown.game()).last().filter(|_| shown.table.is_in_play());
        rule.into_iter().for_each(|rule| shown.table.tip(&rule.rule().note()));
        let board = view! {
            <Board shown fold />
            <OnPhone shown />
            <Stage shown staging />
            <CharacterSheet shown />
            <DraftDialog shown />
        };
        let panel = view! { <Panel shown fold /> }.into_any();
        let hand = view! { <InHand shown /> }.into_any();
        Views { board: board.into_any(), panel, hand, has_dice: staging.is_rolled_for.into() }
    }

    fn spectacle(shown: Shown<Self>) -> Spectacle {
        let (table, staging) = (shown.table, Staging::new(shown));
        let call = Signal::derive(move || {
            let name = table.name(table.turn.get());
            let is_linked = table.is_linked();
            text::questions::for_the_room(&shown.game(), &shown.position.read(), &name, is_linked)
        });
        Spectacle {
            board: view! { <WholeMap shown /> }.into_any(),
            stage: view! { <Stage shown staging /> }.into_any(),
            has_card: staging.is_set.into(),
            call,
        }
    }

    fn guide(table: Option<&Self>) -> AnyView {
        view! { <Guide table=guide::AtTable::of(table) /><KeyList extra=&KEYS /> }.into_any()
    }

    fn standing(&self, position: &Position, seat: Seat) -> Standing {
        text::standing::standing(self, position, seat)
    }

    fn describe(&self, position: &Position, seat: Seat, name: &str) -> Note {
        text::standing::describe(self, position, seat, name)
    }

    /// One press rolls both dice of a pair, and trying a door is itself the press.
    fn waits_for_roll(&self, position: &Position) -> bool {
        position.first_die().is_none() && position.prompt() != Prompt::Roll(Roll::Door)
    }

    fn explain(&self, position: &Position, party: &Party, advice: Advice<Step, Reason>) -> Hint {
        let Advice { step, reason } = advice;
        let words = text::hints::sentence(Offers { game: self, position, party }, step, reason);
        Hint { action: step.into(), goal: reason.goal().map(|goal| goal.0), reason: words }
    }

    fn label(&self, position: &Position, party: &Party, step: Step) -> Option<String> {
        Some(Offers { game: self, position, party }.of(step).label)
    }

    fn seen_by(&self, position: &Position, eyes: Eyes) -> Position {
        match eyes {
            Eyes::Of(seat) => self.view(position, seat),
            Eyes::Adviser => self.common_view(position),
        }
    }

    fn spoils(finished: &Record<Self>) -> Spoils {
        let (game, position, first) = (finished.game(), finished.position(), Seat(0));
        let chip = |prize| Chip {
            icon: pictures::prize(prize),
            count: Some(game.deck().gold(prize)),
            meaning: text::names::worth(game.deck(), prize).worded(),
        };
        let (class, target, size) = (game.class(first), game.target(first), game.map().size());
        let solo = challenge(class, target, size, game.house_rules(), game.readings(), game.deck());
        let prizes = game.winner(position).into_iter().flat_map(|seat| position.prizes(seat));
        let name = crate::text::name(&finished.party().player(first).name);
        let defeat = text::house::defeat(game, position, &name);
        Spoils {
            awards: Vec::new(),
            haul: prizes.map(chip).collect(),
            challenge: solo.map(|challenge| (challenge, game.score(position))),
            defeat: defeat.map(|(icon, news)| Note::new(icon, phrase!("cry-defeat"), news)),
        }
    }

    fn foe(&self, index: u8) -> Option<(Icon, Phrase)> {
        let (deck, monster) = (self.deck(), self.deck().monsters().nth(index.into())?);
        Some((pictures::card(deck, Card::Monster(monster)), text::names::monster(deck, monster)))
    }

    fn other_cards(&self) -> Option<OtherCards> {
        OtherCards::of(self.deck())
    }

    fn footprints(daily: Daily, routes: Vec<Footprints>) -> AnyView {
        view! { <FootprintMap daily routes /> }.into_any()
    }

    fn setting(finished: &Record<Self>, moment: &Moment<Step>) -> Setting {
        moment::setting(finished, moment)
    }

    fn keep_for_practice(finished: &Record<Self>, practice: &mut Record<Self>) {
        practice::keep_monsters(finished, practice);
    }

    fn staged_chance(record: &Record<Self>, entropy: u64) -> Option<Step> {
        lesson::staged_chance(record).or_else(|| practice::monster(record, entropy))
    }
}

impl Narrator for Crawl {
    fn narrate(&self, event: Event, after: &Position, narration: &mut Narration) {
        text::narration::narrate(self, event, after, narration);
    }
}
