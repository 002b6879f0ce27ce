//! A game of either kind, as the driver and the shared screens hold it.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use dungeon_engine::daily::Daily;
use dungeon_engine::{Actor, Game, Party, Record, Refusal, Skill};

use super::action::Action;
use super::ending::Aftermath;
use super::manner::Manner;
use super::narration;
use super::playback::{AnyEvent, History, Still, Told};
use super::presenter::{Eyes, Intents, Placed, Presenter};
use super::question::{Hint, Question};
use super::table::Fixture;
use super::{result, unaided};
use crate::memory::saves;
use crate::plan::Suggest;
use crate::route::Kind;
use crate::text::t;
use crate::widgets::Character;

pub trait AnyGame: History + Any + Send + Sync {
    fn facts(&self) -> Facts<'_>;
    /// The one way in for a change to the history. A refused input changes nothing.
    fn accept(&mut self, input: Input) -> Result<Kept, Refusal>;
    /// Turns to the person in play.
    fn ask(&mut self, hint: Option<&Hint>) -> Asked;
    /// Whether a standing order would answer for them.
    fn has_order(&self) -> bool;
    /// Takes in a pick, and gives the step that it stands for, if any.
    fn pick(&mut self, asked: &Question, action: Action) -> Option<Action>;
    /// The bot's choice, the die or the card that comes next.
    fn decide(&self, entropy: u64) -> Thought<Action>;
    fn hint(&self) -> Thought<Hint>;
    fn ending(&self) -> Aftermath;
}

pub struct Facts<'a> {
    pub kind: Kind,
    pub manner: &'static Manner,
    pub id: u64,
    pub party: &'a Party,
    pub actor: Actor,
    /// Whether a person would press Roll for the die that is asked for.
    pub waits_for_roll: bool,
    /// How many steps the known history has.
    pub known: usize,
    /// The same, with those that came before it.
    pub steps: usize,
    pub can_undo: bool,
    pub intents: Arc<dyn Any + Send + Sync>,
}

/// What may change a game's history, whoever it comes from.
pub enum Input {
    /// From a person, a bot or a die.
    Step(Action),
    Undo,
    /// The game as another tab or device has it.
    Copy(Box<dyn AnyGame>),
}

/// How many steps of the known history are as they were. Any after them are new. `None` if the
/// history begins elsewhere now, or the table is another.
pub type Kept = Option<usize>;

pub enum Asked {
    Question(Question),
    /// A standing order has answered.
    Ordered(Action),
}

/// Does a slice of work at each call, short enough not to stall a page, until it has the answer.
pub type Thought<T> = Box<dyn FnMut() -> Option<T>>;

struct Held<G: Presenter> {
    record: Record<G>,
    intents: Arc<G::Intents>,
}

pub fn hold<G: Presenter>(record: Record<G>) -> Box<dyn AnyGame> {
    Box::new(Held { record, intents: Arc::default() })
}

/// Runs plumbing that is written once for any `Record`, such as storage, on a game's own.
macro_rules! with_record {
    ($game:expr, |mut $record:ident| $body:expr) => {
        match &mut *$game {
            game => $crate::route::with_game!(game.facts().kind, G => {
                let $record = game.record_mut::<G>();
                $body
            }),
        }
    };
    ($game:expr, |$record:ident| $body:expr) => {
        match &*$game {
            game => $crate::route::with_game!(game.facts().kind, G => {
                let $record = game.record::<G>();
                $body
            }),
        }
    };
}
pub(super) use with_record;

const ONE_KIND: &str = "a game is opened as its own kind";

impl dyn AnyGame {
    pub(super) fn record<G: Presenter>(&self) -> &Record<G> {
        &(self as &dyn Any).downcast_ref::<Held<G>>().expect(ONE_KIND).record
    }

    /// For what is not play, such as the speed.
    pub(super) fn record_mut<G: Presenter>(&mut self) -> &mut Record<G> {
        &mut (self as &mut dyn Any).downcast_mut::<Held<G>>().expect(ONE_KIND).record
    }

    pub(super) fn fixture(&self) -> Fixture {
        let Facts { kind, manner, .. } = self.facts();
        let (is_unaided, first_id) =
            with_record!(self, |record| (unaided::is_unaided(record), saves::first_id(record)));
        let daily = with_record!(self, |record| Daily::of(record));
        let par = daily.and_then(|it| with_record!(self, |record| it.par(Some(&**record.game()))));
        let suggest = with_record!(self, |record| Suggest::of(record));
        Fixture { kind, manner, is_unaided, suggest, first_id, daily, par }
    }

    /// What the seats of this party wear, in a game that has characters.
    pub(super) fn characters(&self, party: &Party) -> Vec<Character> {
        let worn = || with_record!(self, |record| Character::of_party(party, record.notes()));
        self.facts().manner.has_characters.then(worn).unwrap_or_default()
    }
}

impl<G: Presenter> Held<G> {
    fn still_at(&self, count: usize, position: G::Position) -> Arc<Still> {
        let (record, game) = (&self.record, self.record.game_at(count).clone());
        Arc::new(Still {
            count,
            steps: record.step_count() - record.steps().len() + count,
            turn: game.actor(&position).seat().or(game.winner(&position)).unwrap_or_default(),
            daily_round: Daily::of(record).map_or(0, |_| G::round_at(record, count, &position)),
            party: record.party_at(count),
            position: Box::new(Placed { game, position, shown: record.shown(count, &position) }),
        })
    }
}

impl<G: Presenter> History for Held<G> {
    fn still(&self, count: usize) -> Arc<Still> {
        self.still_at(count, self.record.position_after(count))
    }

    fn narrate(&self, from: &Still, stretch: Range<usize>) -> Vec<Told> {
        let mut position = Placed::<G>::of(from).position;
        for index in from.count..stretch.start {
            self.record.replay_step(index, &mut position, &mut ());
        }
        let steps = stretch.clone().zip(narration::narrate(&self.record, position, stretch));
        let told = steps.map(|(index, step)| {
            let (lines, after) = (step.lines(), self.still_at(index + 1, step.after));
            let events = step.events.into_iter().map(|event| Arc::new(event) as AnyEvent);
            Told { beats: step.beats.into_iter().zip(events).collect(), lines, after }
        });
        told.collect()
    }
}

impl<G: Presenter> AnyGame for Held<G> {
    fn facts(&self) -> Facts<'_> {
        let record = &self.record;
        Facts {
            kind: Kind::of::<G>(),
            manner: const { &G::MANNER },
            id: record.id(),
            party: record.party(),
            actor: record.actor(),
            waits_for_roll: record.game().waits_for_roll(record.position()),
            known: record.steps().len(),
            steps: record.step_count(),
            can_undo: record.can_undo(),
            intents: self.intents.clone(),
        }
    }

    fn accept(&mut self, input: Input) -> Result<Kept, Refusal> {
        let (known, record) = (self.record.steps().len(), &mut self.record);
        let kept = match input {
            Input::Step(action) => {
                record.play(action.try_into()?, &mut ())?;
                Some(known)
            }
            Input::Undo => {
                record.undo();
                Some(record.steps().len())
            }
            Input::Copy(mut theirs) => {
                let theirs = theirs.record_mut();
                std::mem::swap(record, theirs);
                steps_in_common(record, theirs)
            }
        };
        Arc::make_mut(&mut self.intents).follow(record, kept.is_some_and(|count| count < known));
        Ok(kept)
    }

    fn ask(&mut self, hint: Option<&Hint>) -> Asked {
        let record = &self.record;
        if let Some(action) = Arc::make_mut(&mut self.intents).answer(record) {
            return Asked::Ordered(action);
        }
        let mut steps = Vec::new();
        if let Actor::Seat(_) = record.actor() {
            record.game().legal_steps(record.position(), &mut steps);
        }
        let choices = steps.into_iter().map(Into::into).collect();
        let hinted = hint.map(|hint| hint.action);
        Asked::Question(Question { choices, hinted, ..self.intents.question(record, hint) })
    }

    fn has_order(&self) -> bool {
        (*self.intents).clone().answer(&self.record).is_some()
    }

    fn pick(&mut self, asked: &Question, action: Action) -> Option<Action> {
        Arc::make_mut(&mut self.intents).pick(&self.record, asked, action)
    }

    fn decide(&self, entropy: u64) -> Thought<Action> {
        let (record, game) = (&self.record, self.record.game().clone());
        if let Actor::Seat(seat) = record.actor()
            && let Some(skill) = record.party().player(seat).bot
        {
            let mut search = record.search(skill, entropy);
            return Box::new(move || Some(game.advance(&mut search)?.step.into()));
        }
        let step =
            G::staged_chance(record, entropy).or_else(|| record.chance(entropy)).map(Into::into);
        Box::new(move || step)
    }

    fn hint(&self) -> Thought<Hint> {
        let (game, party) = (self.record.game().clone(), self.record.party().clone());
        let shown = self.record.shown(self.record.steps().len(), self.record.position());
        let seen_by = |eyes| game.seen_by(&shown, eyes);
        let has_secrets = seen_by(Eyes::Of(self.record.actor().seat())) != seen_by(Eyes::Of(None));
        let position = seen_by(Eyes::Adviser);
        let mut search = game.search(&position, Skill::Hard, 0);
        Box::new(move || {
            let mut hint = game.explain(&position, &party, game.advance(&mut search)?);
            if has_secrets {
                hint.reason = [hint.reason, t!("hint-keeps-secret")].join("\n");
            }
            Some(hint)
        })
    }

    fn ending(&self) -> Aftermath {
        result::ending(&self.record)
    }
}

fn steps_in_common<G: Game>(one: &Record<G>, other: &Record<G>) -> Kept {
    let origin =
        |record: &Record<G>| (record.step_count() - record.steps().len(), record.position_after(0));
    let is_same =
        origin(one) == origin(other) && one.game().seat_count() == other.game().seat_count();
    is_same.then(|| one.steps().iter().zip(other.steps()).take_while(|(a, b)| a == b).count())
}
