//! One game from its first step to its latest: what a save, a file and a link all hold.

mod backup;
mod error;
mod format;
mod history;
mod json;
mod ledger;
mod limits;
mod lineage;
mod link;
mod mark;
mod save;
mod seating;
mod secrets;
mod series;
mod text;

use std::sync::Arc;

pub use backup::Backup;
pub use error::ReadError;
use ledger::Ledger;
pub use ledger::SeatChange;
pub use limits::{FORMAT, MAX_LINK_CHARS, MAX_SAVE_BYTES};
pub use lineage::Kinship;
pub(crate) use link::{seal, take, unseal};
pub(crate) use mark::{checksum, pack};
pub use save::{Summary, save_kind};
pub use series::{Exploit, Highlight, Series};

use crate::{Actor, Advisor, Cause, Events, Game, Party, Refusal, Skill, Speed, Terms};

/// A game in play, with its players and its history.
pub struct Record<G: Game> {
    game: Arc<G>,
    /// The table before each newcomer, with the place of their joining among the changes of seat.
    outgrown: Vec<(usize, Arc<G>)>,
    ledger: Ledger,
    /// The position where the known history begins.
    origin: G::Position,
    steps: Vec<G::Step>,
    position: G::Position,
}

// Derived, this would ask that the game be `Clone` too.
impl<G: Game> Clone for Record<G> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            outgrown: self.outgrown.clone(),
            ledger: self.ledger.clone(),
            steps: self.steps.clone(),
            ..*self
        }
    }
}

impl<G: Game> Record<G> {
    /// Begins a game. With a `seed`, the same choices always give the same dice and cards.
    pub fn new(id: u64, game: G, party: Party, seed: Option<u64>) -> Result<Self, Cause> {
        Self::with_ledger(game, Ledger { id, party, seed, ..Ledger::default() })
    }

    fn with_ledger(game: G, mut ledger: Ledger) -> Result<Self, Cause> {
        ledger.check(game.seat_count())?;
        series::check(&ledger.notes, game.seat_count())?;
        ledger.first_players.clone_from(&ledger.party.players);
        let (position, game) = (game.start(), Arc::new(game));
        let (outgrown, steps) = (Vec::new(), Vec::new());
        Ok(Self { game, outgrown, ledger, origin: position, steps, position })
    }

    /// What tells this game from every other. Its copies on other devices share it.
    pub fn id(&self) -> u64 {
        self.ledger.id
    }

    /// Makes this copy a game of its own.
    pub fn set_id(&mut self, id: u64) {
        self.ledger.id = id;
    }

    /// The rules at this table.
    pub fn game(&self) -> &Arc<G> {
        &self.game
    }

    /// Who plays.
    pub fn party(&self) -> &Party {
        &self.ledger.party
    }

    /// Changes how quickly the game is shown.
    pub fn set_speed(&mut self, speed: Speed) {
        self.ledger.party.speed = speed;
    }

    /// What the dice and cards come from, if they are fixed.
    pub fn seed(&self) -> Option<u64> {
        self.ledger.seed
    }

    /// The same game, to go on with other dice.
    pub(crate) fn with_seed(&self, seed: u64) -> Self {
        let mut record = self.clone();
        record.ledger.seed = Some(seed);
        record
    }

    /// When it was last played, in seconds since 1970.
    pub fn played_at(&self) -> u64 {
        self.ledger.played_at
    }

    /// Notes when it was last played.
    pub fn set_played_at(&mut self, seconds: u64) {
        self.ledger.played_at = seconds;
    }

    /// What the app has noted of the game, which the rules never see. Links carry these notes.
    pub fn notes(&self) -> &Terms {
        &self.ledger.notes
    }

    /// Changes the [`Record::notes`].
    pub fn notes_mut(&mut self) -> &mut Terms {
        &mut self.ledger.notes
    }

    /// What the app has noted of this copy. Saves keep these notes, and links leave them behind.
    pub fn local_notes(&self) -> &Terms {
        &self.ledger.local_notes
    }

    /// Changes the [`Record::local_notes`].
    pub fn local_notes_mut(&mut self) -> &mut Terms {
        &mut self.ledger.local_notes
    }

    /// The game as it stands.
    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// Who supplies the next step.
    pub fn actor(&self) -> Actor {
        self.game.actor(&self.position)
    }

    /// How many steps have been played, including any from before the known history.
    pub fn step_count(&self) -> usize {
        self.ledger.origin.steps as usize + self.steps.len()
    }

    /// The known history. It leads from `position_after(0)` to the position.
    pub fn steps(&self) -> &[G::Step] {
        &self.steps
    }

    /// Takes a step and adds it to the history.
    pub fn play(
        &mut self,
        step: G::Step,
        events: &mut impl Events<G::Event>,
    ) -> Result<(), Refusal> {
        let before = self.position;
        self.game.apply(&mut self.position, step, events)?;
        let actor = self.game.actor(&before);
        // Nothing follows the tap that ends a game, so taking it back gives nothing away.
        let is_last_tap = self.actor() == Actor::Nobody
            && matches!(actor, Actor::Seat(seat) | Actor::Die(seat) if self.party().is_person(seat));
        let forgives_slips = self.party().own_dice && (self.game.hides_nothing() || is_last_tap);
        let is_quiet = matches!(actor, Actor::Seat(_)) && self.game.can_take_back(&before, step);
        let can_take_back = forgives_slips || is_quiet && self.actor() != Actor::Nobody;
        self.ledger.enter(&step, actor, self.step_count(), can_take_back);
        self.steps.push(step);
        Ok(())
    }

    /// Rolls the die or draws the card that is asked for: from the seed, or else from `entropy`.
    ///
    /// Each seat has its own run of a seed's dice, so one player's choice never shifts another's.
    /// The streams keep their numbers, or a seeded save would go on with other dice.
    pub fn chance(&self, entropy: u64) -> Option<G::Step> {
        let (Actor::Die(seat) | Actor::Card(seat)) = self.actor() else {
            return None;
        };
        let count =
            u64::from(self.ledger.origin.steps) + u64::from(self.ledger.chances[seat.index()]);
        let mut random = self.ledger.random(entropy, u64::from(seat.0) << 40 | count);
        self.game.random_step(&self.position, &mut random)
    }
}

impl<G: Advisor> Record<G> {
    /// Begins a bot's decision for the seat that must choose.
    pub fn search(&self, skill: Skill, entropy: u64) -> G::Search {
        const BOT_STREAMS: u64 = 1 << 56;
        let seed = self.ledger.random(entropy, BOT_STREAMS | self.step_count() as u64).seed();
        self.game.search(&self.position, skill, seed)
    }

    /// The next die, card or bot's choice. `None` if a person must choose or the game is over.
    pub fn automatic_step(&self, entropy: u64) -> Option<G::Step> {
        let Actor::Seat(seat) = self.actor() else {
            return self.chance(entropy);
        };
        let mut search = self.search(self.ledger.party.player(seat).bot?, entropy);
        loop {
            if let Some(advice) = self.game.advance(&mut search) {
                return Some(advice.step);
            }
        }
    }
}
