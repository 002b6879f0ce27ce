//! Going through a game, a step at a time.

use super::findings::{Account, ChartPoint, Moment, MomentKind, Review};
use super::judge::{Judge, Verdict};
use super::moments;
use crate::{Actor, Record, Seat};

/// A turn's luck is no moment unless it moves a chance by this much.
const NOTABLE: f32 = 0.03;
/// The least that a choice within the judge's error must be charged, to be worth showing.
const LEAST_DOUBT: f32 = 0.015;

/// The turn that is being gone through.
#[derive(Clone, Copy, Default)]
struct TurnInReview {
    seat: Seat,
    /// What choices have added to its seat's chance.
    chosen: f32,
    /// The steps that came before its first die or card.
    first_chance: Option<usize>,
    /// The estimate also drifts as a pawn moves, so a turn of plain successes is never cruel, nor
    /// one of plain failures lucky.
    may_be_cruel: bool,
    may_be_lucky: bool,
}

/// A review in progress.
pub struct Reviewer<G: Judge> {
    record: Record<G>,
    position: G::Position,
    done: usize,
    turn: TurnInReview,
    /// How many turns each seat has begun.
    turns: Vec<u32>,
    found: Review<G::Step>,
}

impl<G: Judge> Reviewer<G> {
    /// Begins to review the known history of a game.
    pub fn new(record: Record<G>) -> Self {
        let (position, seats) = (record.position_after(0), record.party().players.len());
        let seat = record.game_at(0).actor(&position).seat().unwrap_or_default();
        let found = Review {
            seats: vec![Account::default(); seats],
            moments: Vec::new(),
            chart: Vec::new(),
        };
        let turn = TurnInReview { seat, ..TurnInReview::default() };
        Self { record, position, done: 0, turn, turns: vec![0; seats], found }
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done as f32 / self.record.steps().len().max(1) as f32
    }

    /// Goes through one more step, and answers once there is none left.
    pub fn advance(&mut self) -> Option<Review<G::Step>> {
        if self.found.chart.is_empty() {
            self.plot();
        }
        let Some(&step) = self.record.steps().get(self.done) else { return Some(self.sum_up()) };
        let game = self.record.game_at(self.done);
        let actor = game.actor(&self.position);
        if let Actor::Seat(seat) = actor {
            let mut open = Vec::new();
            game.legal_steps(&self.position, &mut open);
            self.found.seats[seat.index()].decisions += u32::from(open.len() > 1);
            if let Some(verdict) = game.weigh(&self.record.shown(self.done, &self.position), step) {
                self.charge(seat, verdict);
            }
        }
        let mut events = Vec::new();
        self.record.replay_step(self.done, &mut self.position, &mut events);
        if !matches!(actor, Actor::Seat(_)) {
            let is_success = events.iter().find_map(G::is_success);
            self.turn.first_chance.get_or_insert(self.done);
            self.turn.may_be_cruel |= is_success != Some(true);
            self.turn.may_be_lucky |= is_success != Some(false);
        }
        self.done += 1;
        let next = events.iter().rev().find_map(G::turn_begun);
        if next.is_some() || self.done == self.record.steps().len() {
            self.end_turn(next);
        }
        None
    }

    /// Runs the whole review at once.
    pub fn finish(mut self) -> Review<G::Step> {
        loop {
            if let Some(review) = self.advance() {
                return review;
            }
        }
    }

    fn chances(&self) -> &[f32] {
        self.found.chart.last().map_or(&[], |point| &point.chances)
    }

    fn plot(&mut self) {
        let game = self.record.game_at(self.done);
        let mut chances = if game.actor(&self.position) == Actor::Nobody {
            game.seats().map(|seat| f32::from(game.winner(&self.position) == Some(seat))).collect()
        } else {
            game.prospects(&self.position)
        };
        // Someone who has yet to join has no chance.
        chances.resize(self.turns.len(), 0.);
        self.found.chart.push(ChartPoint { steps: self.done, chances });
    }

    /// Takes what a choice gave up from its seat, and shares it among the others by their chances.
    fn charge(&mut self, seat: Seat, Verdict { better, loss, error }: Verdict<G::Step>) {
        let before = self.chances()[seat.index()];
        // Rivals who have no chance at all share alike.
        let mut chances: Vec<_> = self.chances().iter().map(|chance| chance + 1e-6).collect();
        chances[seat.index()] = 0.;
        let rest: f32 = chances.iter().sum();
        // Of two steps that are really alike, the judge's own always looks the better.
        let loss = loss.min(before + error);
        let counted = (loss - error / 3.).max(0.);
        for (other, (account, chance)) in (0..).zip(self.found.seats.iter_mut().zip(chances)) {
            if other == seat.0 {
                account.choices -= counted;
            } else {
                account.rivals += counted * chance / rest;
            }
        }
        if seat == self.turn.seat {
            self.turn.chosen -= counted;
        }
        let kind = if loss > error { MomentKind::Mistake } else { MomentKind::Doubtful };
        self.found.seats[seat.index()].mistakes += u32::from(kind == MomentKind::Mistake);
        if kind == MomentKind::Mistake || counted >= LEAST_DOUBT {
            let (from, change) = (self.done, -counted.min(before));
            let moment = self.moment(kind, seat, from..from + 1, [before, change]);
            self.found.moments.push(Moment { better: Some(better), ..moment });
        }
    }

    fn end_turn(&mut self, next: Option<Seat>) {
        let TurnInReview { seat, chosen, first_chance, may_be_cruel, may_be_lucky } = self.turn;
        let before = (self.chances()[seat.index()] + chosen).max(0.);
        self.plot();
        let luck = self.chances()[seat.index()] - before;
        // The opening roll is nobody's turn.
        let is_turn = self.found.chart.len() > 2 || self.turns.len() == 1;
        let is_notable = (may_be_lucky && luck >= NOTABLE) || (may_be_cruel && luck <= -NOTABLE);
        if let Some(from) = first_chance.filter(|_| is_turn && is_notable) {
            let kind = if luck > 0. { MomentKind::Lucky } else { MomentKind::Cruel };
            self.found.moments.push(self.moment(kind, seat, from..self.done, [before, luck]));
        }
        self.turns[seat.index()] += u32::from(is_turn);
        self.turn = TurnInReview { seat: next.unwrap_or(seat), ..TurnInReview::default() };
    }

    fn moment(
        &self,
        kind: MomentKind,
        seat: Seat,
        steps: std::ops::Range<usize>,
        [before, change]: [f32; 2],
    ) -> Moment<G::Step> {
        let (turn, from, to) = (self.turns[seat.index()] + 1, steps.start, steps.end);
        Moment { kind, seat, turn, from, to, before, change, better: None }
    }

    fn sum_up(&self) -> Review<G::Step> {
        let mut review = self.found.clone();
        let (first, last) = (&self.found.chart[0].chances, self.chances());
        for ((account, &start), end) in review.seats.iter_mut().zip(first).zip(last) {
            account.start = start;
            account.luck = end - start - account.choices - account.rivals;
        }
        review.moments = moments::pick(review.moments, self.record.party());
        review
    }
}
