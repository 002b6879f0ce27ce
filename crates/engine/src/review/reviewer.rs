//! Going through a game a step at a time, and then through its doubtful choices.

use super::findings::{Account, ChartPoint, Moment, MomentKind, Review};
use super::hearing::{Hearing, Verdict};
use super::judge::{Doubt, Judge, Source};
use super::luck::Luck;
use super::moments::{self, Stroke};
use super::readers::Reader;
use crate::{Actor, Record, Seat};

/// How many moments a reader is given.
const MOMENTS: usize = 3;
/// A choice that seems to cost less than this is not played out.
const LEAST_DOUBT: f32 = 0.015;
/// A choice looks weak if it seems to worsen its seat's odds by this share, however long they are.
const DOUBTFUL_SHARE: f32 = 0.1;
/// The part of the progress that is the first pass, through the steps.
const FIRST_PASS: f32 = 0.2;

/// A doubt that waits for its hearing.
struct Case<G: Judge> {
    step: usize,
    turn: u32,
    hearing: Hearing<G>,
}

/// A review in progress.
pub struct Reviewer<G: Judge> {
    record: Record<G>,
    /// Whether only the people at this device are judged.
    is_for_device: bool,
    position: G::Position,
    done: usize,
    /// How many turns each seat has begun.
    turns: Vec<u32>,
    stroke: Option<Stroke<G::Step>>,
    /// The gravest is last.
    cases: Vec<Case<G>>,
    /// The steps of playouts that each seat may have, and that each has had.
    allowance: u32,
    spent: Vec<u32>,
    found: Review<G::Step>,
}

impl<G: Judge> Reviewer<G> {
    /// Begins to review every seat, through the known history of a game.
    pub fn new(record: Record<G>) -> Self {
        let (position, seats) = (record.position_after(0), record.party().players.len());
        // It must not depend on the device, or friends would be told different things.
        let was_person = |&seat: &Seat| {
            record.party_at(0).players.get(seat.index()).is_some_and(|it| it.bot.is_none())
                || record.seat_changes().iter().any(|it| it.seat == seat && it.player.bot.is_none())
        };
        let people = record.game().seats().filter(was_person).count();
        let mut turns = vec![0; seats];
        // A lone player has no opening roll, so the first turn has begun.
        turns[0] = u32::from(seats == 1);
        let accounts = vec![Account::default(); seats];
        let mut reviewer = Self {
            record,
            is_for_device: false,
            position,
            done: 0,
            turns,
            stroke: None,
            cases: Vec::new(),
            allowance: G::PLAYOUT_STEPS / if people == 0 { seats } else { people } as u32,
            spent: vec![0; seats],
            found: Review { seats: accounts, moments: Vec::new(), chart: Vec::new() },
        };
        reviewer.plot();
        reviewer
    }

    /// Begins a review for its [`Reader`]s: nobody else's choices are judged, and the moments are
    /// theirs. With no readers, they are the winner's.
    pub fn for_device(record: Record<G>) -> Self {
        Self { is_for_device: true, ..Self::new(record) }
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let judged = self.found.seats.iter().filter(|it| it.decisions > 0).count().max(1);
        let heard = self.spent.iter().sum::<u32>() as f32 / self.allowance as f32 / judged as f32;
        let walked = self.done as f32 / self.record.steps().len().max(1) as f32;
        FIRST_PASS * walked + (1. - FIRST_PASS) * heard.min(1.)
    }

    /// Goes through one more step or pair of playouts, and answers once there is none left.
    pub fn advance(&mut self) -> Option<Review<G::Step>> {
        if self.done < self.record.steps().len() {
            self.follow_step();
        } else if let Some(case) = self.cases.pop() {
            self.hear(case);
        } else {
            return Some(self.sum_up());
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

    fn follow_step(&mut self) {
        let (game, before) = (self.record.game_at(self.done).clone(), self.position);
        match game.actor(&before) {
            Actor::Seat(seat) => self.weigh(&game, seat),
            Actor::Die(seat) | Actor::Card(seat) => self.measure(&game, seat),
            Actor::Nobody => {}
        }
        if G::source(&before).is_none() {
            self.end_stroke();
        }
        let mut events = Vec::new();
        self.record.replay_step(self.done, &mut self.position, &mut events);
        self.done += 1;
        if let Some(stroke) = &mut self.stroke {
            let news = events.iter().rev().find_map(|event| game.is_good_news(&before, event));
            (stroke.went_well, stroke.moment.to) = (news.or(stroke.went_well), self.done);
        }
        let next = events.iter().rev().find_map(G::turn_begun);
        if next.is_some() || self.done == self.record.steps().len() {
            self.end_stroke();
            self.plot();
        }
        next.inspect(|seat| self.turns[seat.index()] += 1);
    }

    fn measure(&mut self, game: &G, seat: Seat) {
        let steps = &self.record.steps()[self.done..];
        let Some(Luck { expected, gains }) = Luck::of(game, &self.position, steps) else { return };
        self.found.seats.iter_mut().zip(&gains).for_each(|(account, gain)| account.luck += gain);
        let (before, change) = (expected[seat.index()], gains[seat.index()]);
        self.found.seats[seat.index()].own_luck += change;
        match (G::source(&self.position), &mut self.stroke) {
            (Some(Source::Sequel), Some(stroke)) if stroke.moment.seat == seat => {
                stroke.moment.change += change;
            }
            (Some(source), _) => {
                self.end_stroke();
                let (kind, turn, from) = (MomentKind::Lucky, self.turn_of(seat), self.done);
                let moment =
                    Moment { kind, seat, turn, from, to: from, before, change, better: None };
                self.stroke = Some(Stroke { source, went_well: None, moment });
            }
            (None, _) => {}
        }
    }

    fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            stroke.end(&mut self.found.moments);
        }
    }

    /// A history may begin, or an ambush come, before a seat's first turn.
    fn turn_of(&self, seat: Seat) -> u32 {
        self.turns[seat.index()].max(1)
    }

    fn plot(&mut self) {
        let mut chances = self.record.game_at(self.done).chances(&self.position, None);
        // Someone who has yet to join has no chance.
        chances.resize(self.turns.len(), 0.);
        self.found.chart.push(ChartPoint { steps: self.done, chances });
    }

    fn weigh(&mut self, game: &G, seat: Seat) {
        let (step, mut open) = (self.done, Vec::new());
        game.legal_steps(&self.position, &mut open);
        if open.len() < 2 || self.is_for_device && self.record.person_here(step, seat).is_none() {
            return;
        }
        self.found.seats[seat.index()].decisions += 1;
        let shown = self.record.shown(step, &self.position);
        let Some(doubt) = game.weigh(&shown, self.record.steps()[step]) else { return };
        let looks_weak = doubt.loss > DOUBTFUL_SHARE * doubt.chance * (1. - doubt.chance);
        self.found.seats[seat.index()].doubts += u32::from(looks_weak);
        if doubt.loss >= LEAST_DOUBT {
            let place = self.cases.partition_point(|it| it.hearing.doubt.loss < doubt.loss);
            let hearing = Hearing::new(doubt, step as u64);
            self.cases.insert(place, Case { step, turn: self.turn_of(seat), hearing });
        }
    }

    fn hear(&mut self, mut case: Case<G>) {
        let (spent, work) = (&mut self.spent[case.hearing.doubt.seat.index()], case.hearing.work);
        if *spent < self.allowance {
            let goes_on = case.hearing.goes_on(self.record.game_at(case.step));
            *spent += case.hearing.work - work;
            if goes_on {
                return self.cases.push(case);
            }
        }
        if let Some(verdict) = case.hearing.verdict() {
            self.charge(&case, verdict);
        }
    }

    /// Takes what a mistake cost from its seat, and shares it among the others by their chances.
    fn charge(&mut self, case: &Case<G>, Verdict { chance, loss, .. }: Verdict) {
        let (Doubt { seat, better, .. }, from) = (case.hearing.doubt, case.step);
        let Review { seats, moments, chart } = &mut self.found;
        let point = &chart[chart.partition_point(|point| point.steps <= from) - 1];
        // Rivals who have no chance at all share alike.
        let mut shares: Vec<_> = point.chances.iter().map(|chance| chance + 1e-6).collect();
        shares[seat.index()] = 0.;
        let whole = shares.iter().sum::<f32>().max(1e-6);
        seats.iter_mut().zip(shares).for_each(|(it, share)| it.rivals += loss * share / whole);
        seats[seat.index()].choices -= loss;
        seats[seat.index()].mistakes += 1;
        let (kind, turn, better) = (MomentKind::Mistake, case.turn, Some(better));
        moments.push(Moment {
            kind,
            seat,
            turn,
            from,
            to: from + 1,
            before: chance,
            change: -loss,
            better,
        });
    }

    fn sum_up(&self) -> Review<G::Step> {
        let (game, mut review) = (self.record.game(), self.found.clone());
        let [first, last] = [0, review.chart.len() - 1].map(|at| &review.chart[at].chances);
        for ((it, &start), end) in review.seats.iter_mut().zip(first).zip(last) {
            it.start = start;
            it.unexplained = end - start - it.luck - it.choices - it.rivals;
        }
        let winner = game.winner(self.record.position());
        let (mut seats, mut count): (Vec<_>, _) = (game.seats().collect(), MOMENTS);
        if self.is_for_device {
            seats = Reader::all(&self.record).iter().map(|reader| reader.seat).collect();
            seats.extend(seats.is_empty().then_some(winner.unwrap_or_default()));
        } else {
            count *= seats.len();
        }
        review.moments = moments::pick(review.moments, &seats, winner, count);
        review
    }
}
