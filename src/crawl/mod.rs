//! The Crawl on screen.

mod board;
mod cards;
mod forge;
mod guide;
mod journeys;
mod lesson;
mod panel;
mod pictures;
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

use dungeon_art::dice::Face;
use dungeon_engine::crawl::{Crawl, Event, Position, Prompt, Reason, Roll, Step};
use dungeon_engine::{Advice, Party, Record, Seat};
use leptos::prelude::*;

pub use board::CrawlPreview;
pub use forge::{FairJob, Forge, TargetField, targets_are_sound};
pub use guide::ClassCard;
pub use pictures::made as class_emblem;
pub use solo::challenge;
pub use text::house::HouseRule;
pub use text::names::made as class_name;

use crate::memory::solos::Challenge;
use crate::play::{Action, Chip, Narration, Narrator, Note, Presenter, Question, Shown, Standing};
use crate::text::{phrase, t};
use board::Board;
use guide::Guide;
use journeys::Journeys;
use panel::{OpenFold, Panel};
use sheet::CharacterSheet;
use stage::{Round, Stage};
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
    const HAS_UNDO: bool = true;
    const ROLLS_PAIRS: bool = true;

    fn board(shown: Shown<Self>) -> AnyView {
        let fold = OpenFold::new(shown);
        let journeys = Journeys::new(shown);
        provide_context((fold, journeys));
        // A lone player's first turn has begun before any event could bring a tip.
        let rule = HouseRule::at(&shown.game()).last().filter(|_| shown.table.is_in_play());
        rule.into_iter().for_each(|rule| shown.table.tip(&rule.rule().note()));
        view! {
            <Board shown fold journeys />
            <Round shown />
            <Stage shown />
            <CharacterSheet shown />
        }
        .into_any()
    }

    fn panel(shown: Shown<Self>) -> AnyView {
        let (fold, journeys) = expect_context::<(OpenFold, Journeys)>();
        view! { <Panel shown fold journeys /> }.into_any()
    }

    fn guide(table: Option<&Self>) -> AnyView {
        view! { <Guide table=guide::AtTable::of(table) /> }.into_any()
    }

    fn keys() -> Vec<(String, String)> {
        KEYS.iter()
            .map(|&id| phrase!(id))
            .map(|it| (it.part("key").worded(), it.worded()))
            .collect()
    }

    fn space_of(&self, position: &Position, seat: Seat) -> u16 {
        position.player(seat).at().0
    }

    fn standing(&self, position: &Position, seat: Seat) -> Standing {
        text::standing::standing(self, position, seat)
    }

    fn describe(&self, position: &Position, seat: Seat, name: &str) -> Note {
        text::standing::describe(self, position, seat, name)
    }

    fn question(record: &Record<Self>) -> Question {
        text::offers::question(record)
    }

    /// One press rolls both dice of a pair, and trying a door is itself the press.
    fn waits_for_roll(&self, position: &Position) -> bool {
        position.first_die().is_none() && position.prompt() != Prompt::Roll(Roll::Door)
    }

    fn face(step: Step) -> Option<Face> {
        match step {
            Step::Die(pips) => Some(Face::Pips(pips)),
            _ => None,
        }
    }

    fn explain(&self, position: &Position, party: &Party, advice: Advice<Step, Reason>) -> String {
        let hint = self.hindsight(position, party, advice);
        match privacy::looks(self, position, position.acting_seat()).is_empty() {
            true => hint,
            false => [hint, t!("hint-keeps-secret")].join("\n"),
        }
    }

    fn hindsight(
        &self,
        position: &Position,
        party: &Party,
        advice: Advice<Step, Reason>,
    ) -> String {
        text::hints::sentence(Offers { game: self, position, party }, advice.step, advice.reason)
    }

    fn label(&self, position: &Position, party: &Party, step: Step) -> Option<String> {
        Some(Offers { game: self, position, party }.of(step).label)
    }

    fn hint_position(&self, position: &Position) -> Position {
        self.common_view(position)
    }

    fn offer_hint(record: &Record<Self>, advice: Advice<Step, Reason>, question: &mut Question) {
        *question = Self::question(record);
        question.lead_with(Offers::of_record(record).heading(advice.step, advice.reason.goal()));
        // The mix that it displaces goes back among the folded ones.
        question.others.retain(|it| !matches!(it.action, Action::Crawl(Step::Equip(_))));
    }

    fn haul(&self, position: &Position, seat: Seat) -> Vec<Chip> {
        let chip = |prize| Chip {
            icon: pictures::prize(prize),
            count: Some(prize.gold()),
            meaning: text::names::worth(prize).worded(),
        };
        position.prizes(seat).map(chip).collect()
    }

    fn challenge(&self, position: &Position) -> Option<(Challenge, Option<u16>)> {
        let (seat, size) = (Seat(0), self.map().size());
        let challenge = challenge(self.class(seat), self.target(seat), size, self.house_rules())?;
        Some((challenge, self.score(position)))
    }

    fn defeat(&self, position: &Position, name: &str) -> Option<Note> {
        let (icon, news) = text::house::defeat(self, position, name)?;
        Some(Note::new(icon, phrase!("cry-defeat"), news))
    }

    fn staged_chance(record: &Record<Self>) -> Option<Step> {
        lesson::staged_chance(record)
    }
}

impl Narrator for Crawl {
    fn narrate(&self, event: Event, after: &Position, narration: &mut Narration) {
        text::narration::narrate(self, event, after, narration);
    }
}
