//! One game from its first step to its latest: what a save, a file and a link all hold.

mod error;
mod lineage;
mod link;
mod mark;
mod save;

use std::fmt::Write;
use std::sync::Arc;

pub use error::ReadError;
pub use lineage::Kinship;
pub use link::MAX_LINK_CHARS;
use mark::Mark;
pub use save::{FORMAT, MAX_SAVE_BYTES, save_kind};

use crate::{Actor, Advisor, Events, Game, Invalid, Party, Random, Refusal, Skill, Speed};

/// A game in play, with its players and its history.
pub struct Record<G: Game> {
    id: u64,
    game: Arc<G>,
    party: Party,
    seed: Option<u64>,
    played_at: u64,
    /// Where the known history begins: the start, unless the game came by link or outlived a rule.
    origin: (Mark, G::Position),
    /// History from before the origin that no longer replays. It is kept, but never read.
    unplayable: String,
    /// The points at which this game arrived from another device.
    handovers: Vec<Mark>,
    steps: Vec<G::Step>,
    /// `steps` as text, kept up as they are played so that a save need not spell them again.
    history: String,
    position: G::Position,
    /// How many dice and cards each seat has had.
    chances: Vec<u32>,
    /// The lengths of history that undo may go back to.
    undo_points: Vec<usize>,
}

impl<G: Game> Record<G> {
    /// Begins a game. With a `seed`, the same choices always give the same dice and cards.
    pub fn new(id: u64, game: G, party: Party, seed: Option<u64>) -> Result<Self, Invalid> {
        party.check(game.seat_count())?;
        let position = game.start();
        Ok(Self {
            id,
            chances: vec![0; party.players.len()],
            game: Arc::new(game),
            party,
            seed,
            played_at: 0,
            origin: (Mark::START, position),
            unplayable: String::new(),
            handovers: Vec::new(),
            steps: Vec::new(),
            history: String::new(),
            position,
            undo_points: Vec::new(),
        })
    }

    /// What tells this game from every other. Its copies on other devices share it.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Makes this copy a game of its own.
    pub fn set_id(&mut self, id: u64) {
        self.id = id;
    }

    pub fn game(&self) -> &Arc<G> {
        &self.game
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.party.speed = speed;
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// When it was last played, in seconds since 1970.
    pub fn played_at(&self) -> u64 {
        self.played_at
    }

    pub fn set_played_at(&mut self, seconds: u64) {
        self.played_at = seconds;
    }

    pub fn position(&self) -> &G::Position {
        &self.position
    }

    pub fn actor(&self) -> Actor {
        self.game.actor(&self.position)
    }

    /// How many steps have been played, including any from before the known history.
    pub fn step_count(&self) -> usize {
        self.origin.0.steps as usize + self.steps.len()
    }

    /// The known history. It leads from `position_after(0)` to the position.
    pub fn steps(&self) -> &[G::Step] {
        &self.steps
    }

    /// The position after the first `count` steps of the known history.
    pub fn position_after(&self, count: usize) -> G::Position {
        let mut position = self.origin.1;
        for &step in self.steps.iter().take(count) {
            self.replay(&mut position, step, &mut ());
        }
        position
    }

    /// Applies a step of the known history to the position that it was played from.
    pub fn replay(
        &self,
        position: &mut G::Position,
        step: G::Step,
        events: &mut impl Events<G::Event>,
    ) {
        let outcome = self.game.apply(position, step, events);
        debug_assert!(outcome.is_ok(), "only accepted steps enter the history");
    }

    /// Takes a step and adds it to the history.
    pub fn play(
        &mut self,
        step: G::Step,
        events: &mut impl Events<G::Event>,
    ) -> Result<(), Refusal> {
        let before = self.position;
        self.game.apply(&mut self.position, step, events)?;
        match self.game.actor(&before) {
            Actor::Seat(seat)
                if self.game.can_take_back(&before, step) && self.actor() != Actor::Nobody =>
            {
                if self.party.is_person(seat) {
                    self.undo_points.push(self.steps.len());
                }
            }
            Actor::Die(seat) | Actor::Card(seat) => {
                self.chances[seat.index()] += 1;
                self.undo_points.clear();
            }
            _ => self.undo_points.clear(),
        }
        self.steps.push(step);
        let separator = if self.history.is_empty() { "" } else { " " };
        let _ = write!(self.history, "{separator}{step}");
        Ok(())
    }

    /// Whether a person has moved since anything was last rolled or shown.
    pub fn can_undo(&self) -> bool {
        // A move made on another device is not this player's to take back.
        let arrival = self.handovers.last().map_or(0, |mark| mark.steps as usize);
        let origin = self.origin.0.steps as usize;
        self.undo_points.last().is_some_and(|length| origin + length >= arrival)
    }

    /// Takes back a person's last move, if [`Record::can_undo`], and any bots' moves after it.
    pub fn undo(&mut self) {
        if let Some(&length) = self.undo_points.last()
            && self.can_undo()
        {
            let steps = std::mem::take(&mut self.steps);
            self.begin_at(self.origin.0, self.origin.1);
            let replayed = self.play_all(steps.into_iter().take(length).map(Ok));
            debug_assert!(replayed.is_ok(), "only accepted steps enter the history");
        }
    }

    /// Rolls the die or draws the card that is asked for: from the seed, or else from `entropy`.
    ///
    /// Each seat has its own run of a seed's dice, so one player's choice never shifts another's.
    pub fn chance(&self, entropy: u64) -> Option<G::Step> {
        let (Actor::Die(seat) | Actor::Card(seat)) = self.actor() else {
            return None;
        };
        let count = u64::from(self.origin.0.steps) + u64::from(self.chances[seat.index()]);
        let mut random = self.random(entropy, u64::from(seat.0) << 40 | count);
        self.game.random_step(&self.position, &mut random)
    }

    fn random(&self, entropy: u64, stream: u64) -> Random {
        Random::stream(self.seed.unwrap_or(entropy), stream)
    }

    /// Forgets the known history, and goes on from this point.
    fn begin_at(&mut self, mark: Mark, position: G::Position) {
        self.origin = (mark, position);
        self.position = position;
        self.steps.clear();
        self.history.clear();
        self.chances.fill(0);
        self.undo_points.clear();
    }

    fn play_all(
        &mut self,
        steps: impl Iterator<Item = Result<G::Step, Invalid>>,
    ) -> Result<(), Invalid> {
        for step in steps {
            self.play(step?, &mut ()).map_err(|_| Invalid("one of its moves breaks the rules"))?;
        }
        Ok(())
    }
}

impl<G: Advisor> Record<G> {
    /// Begins a bot's decision for the seat that must choose.
    pub fn search(&self, skill: Skill, entropy: u64) -> G::Search {
        const BOT_STREAMS: u64 = 1 << 56;
        let seed = self.random(entropy, BOT_STREAMS | self.step_count() as u64).seed();
        self.game.search(&self.position, skill, seed)
    }

    /// The next die, card or bot's choice. `None` if a person must choose or the game is over.
    pub fn automatic_step(&self, entropy: u64) -> Option<G::Step> {
        let Actor::Seat(seat) = self.actor() else {
            return self.chance(entropy);
        };
        let mut search = self.search(self.party.player(seat).bot?, entropy);
        loop {
            if let Some(advice) = self.game.advance(&mut search) {
                return Some(advice.step);
            }
        }
    }
}
