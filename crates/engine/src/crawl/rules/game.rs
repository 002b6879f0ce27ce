//! The Crawl as a [`Game`].

use std::mem::discriminant;

use super::play::Play;
use crate::crawl::state::{Crawl, Event, Place, Position, Prompt, Setup, Snapshot, Step};
use crate::crawl::tables::cards_of_level;
use crate::{Actor, Cause, Events, Game, Random, Refusal, Seat, WithTerms};

impl Crawl {
    /// Offers each card that the awaited draw could bring, with every copy.
    fn cards(&self, position: &Position, offer: &mut dyn FnMut(Step)) {
        let level = self.map().level(position.turn.focus);
        match position.turn.prompt {
            Prompt::DrawMonster => {
                self.monsters_left(position, level).for_each(|card| offer(Step::Monster(card)))
            }
            Prompt::DrawPrize => {
                self.prizes_left(position, level).for_each(|prize| offer(Step::Prize(prize)))
            }
            _ => {}
        }
    }

    fn random_monster(&self, position: &Position, random: &mut Random) -> Option<Step> {
        let level = self.map().level(position.turn.focus);
        let place = random_bit(position.monster_decks[usize::from(level - 1)], random);
        self.stacks.monsters(level).get(place).copied().map(Step::Monster)
    }

    fn random_prize(&self, position: &Position, random: &mut Random) -> Option<Step> {
        let mut cards = cards_of_level(self.map().level(position.turn.focus));
        let places = position.places[cards.clone()].iter();
        let left = places.rev().fold(0, |bits, &it| bits << 1 | u64::from(it == Place::DECK));
        cards.nth(random_bit(left, random)).map(|card| Step::Prize(position.prize(card)))
    }

    /// Draws among the choices and every route in range, and again on a route that is barred.
    fn random_choice(&self, position: &Position, random: &mut Random) -> Option<Step> {
        let (choices, first) = self.nth_choice(position, 0);
        let walks = self.walks(position);
        loop {
            let pick = random.below(choices + walks.routes.len() as u32);
            match pick.checked_sub(choices).and_then(|route| walks.routes.get(route as usize)) {
                Some(route) if walks.offers(route) => return Some(Step::Go(route.to)),
                Some(_) => {}
                None if pick == 0 => return first,
                None => return self.nth_choice(position, pick).1,
            }
        }
    }

    /// Refuses a choice that is not on offer.
    #[inline(never)]
    fn check(&self, position: &Position, step: Step) -> Result<(), Refusal> {
        let mut verdict = Err(Refusal::NotAskedFor);
        let compare = &mut |offered: Step| {
            if offered == step {
                verdict = Ok(());
            } else if verdict.is_err() && discriminant(&offered) == discriminant(&step) {
                verdict = Err(Refusal::NotOnOffer);
            }
        };
        self.each_choice(position, compare);
        verdict
    }

    /// Not generic, so that the download holds the rules once whatever receives the events.
    fn take<'a>(
        &'a self,
        position: &'a mut Position,
        step: Step,
        events: Option<&'a mut dyn Events<Event>>,
    ) -> Result<(), Refusal> {
        let mut play = Play::new(self, position, events);
        match (play.position.turn.prompt, step) {
            (Prompt::Over, _) => return Err(Refusal::GameOver),
            (Prompt::Move | Prompt::Looked | Prompt::Bonus, Step::Go(to)) => {
                let route = self.walks(play.position).to(to).ok_or(Refusal::NotOnOffer)?;
                play.go(route);
            }
            (Prompt::Move, Step::Stay) if !play.position.has_monster(play.position.acting().at) => {
                play.perform(step);
            }
            (Prompt::Roll(roll), Step::Die(face @ 1..=6)) => play.die(roll, face),
            (Prompt::DrawMonster, Step::Monster(card)) => play.draw_monster(card)?,
            (Prompt::DrawPrize, Step::Prize(prize)) => play.draw_prize(prize)?,
            (Prompt::Roll(_), Step::Die(_)) => return Err(Refusal::NotOnOffer),
            _ => {
                self.check(play.position, step)?;
                play.perform(step);
            }
        }
        play.answer_the_obvious();
        Ok(())
    }
}

/// The place of one of the bits that are set, each as likely as the next.
fn random_bit(mut bits: u64, random: &mut Random) -> usize {
    for _ in 0..random.below(bits.count_ones()) {
        bits &= bits - 1;
    }
    bits.trailing_zeros() as usize
}

/// Notes whether any event shows something new.
struct Revealed(bool);

impl Events<Event> for Revealed {
    fn emit(&mut self, event: Event) {
        self.0 |= event.reveals();
    }
}

impl Game for Crawl {
    const KIND: &'static str = "crawl";

    type Setup = Setup;
    type Snapshot = Snapshot;
    type Position = Position;
    type Step = Step;
    type Event = Event;

    fn new(setup: impl Into<WithTerms<Setup>>) -> Result<Self, Cause> {
        Self::read(setup.into())
    }

    fn setup(&self) -> WithTerms<Setup> {
        WithTerms { fixed: self.setup.clone(), terms: self.table_terms() }
    }

    fn afresh(&self) -> Result<Self, Cause> {
        self.renewed()
    }

    fn seat_count(&self) -> u8 {
        self.setup.classes.len() as u8
    }

    fn own_bytes(&self) -> usize {
        if self.deck.is_standard() { 0 } else { self.deck.packed().len() }
    }

    fn start(&self) -> Position {
        let mut position = self.laid_out();
        if self.seat_count() == 1 {
            let mut play = Play::new(self, &mut position, None);
            play.begin_turn(Seat(0));
            play.answer_the_obvious();
        }
        position
    }

    fn actor(&self, position: &Position) -> Actor {
        let seat = position.turn.acting();
        match position.turn.prompt {
            Prompt::Over => Actor::Nobody,
            Prompt::Roll(_) => Actor::Die(seat),
            Prompt::DrawMonster | Prompt::DrawPrize => Actor::Card(seat),
            _ => Actor::Seat(seat),
        }
    }

    fn legal_steps(&self, position: &Position, steps: &mut Vec<Step>) {
        steps.clear();
        match self.actor(position) {
            Actor::Nobody => {}
            Actor::Die(_) => steps.extend((1..=6).map(Step::Die)),
            Actor::Card(_) => {
                self.cards(position, &mut |card| steps.push(card));
                steps.dedup();
            }
            Actor::Seat(_) => {
                self.choices(position, &mut |step| steps.push(step));
                steps.extend(self.walks(position).iter().map(|route| Step::Go(route.to)));
            }
        }
    }

    fn random_step(&self, position: &Position, random: &mut Random) -> Option<Step> {
        match position.turn.prompt {
            Prompt::Over => None,
            Prompt::Roll(_) => Some(Step::Die(random.below(6) as u8 + 1)),
            Prompt::DrawMonster => self.random_monster(position, random),
            Prompt::DrawPrize => self.random_prize(position, random),
            _ => self.random_choice(position, random),
        }
    }

    fn apply(
        &self,
        position: &mut Position,
        step: Step,
        events: &mut impl Events<Event>,
    ) -> Result<(), Refusal> {
        self.take(position, step, if events.listens() { Some(events) } else { None })
    }

    fn can_take_back(&self, position: &Position, step: Step) -> bool {
        let (mut after, mut revealed) = (*position, Revealed(false));
        position.turn.prompt.is_choice()
            && self.apply(&mut after, step, &mut revealed).is_ok()
            && !revealed.0
            && matches!(self.actor(&after), Actor::Seat(_) | Actor::Die(_))
    }

    fn withhold(&self, position: &Position, seats: &[Seat], since: &[Step]) -> Position {
        self.without_looks(position, seats, since)
    }

    fn place(&self, position: &Position, seat: Seat) -> u8 {
        let ahead = self.seats().filter(|&other| self.is_ahead(position, other, seat)).count();
        // The dungeon itself comes first in a solo game that is lost.
        1 + ahead as u8 + u8::from(self.is_lost(position))
    }

    fn progress(&self, position: &Position, seat: Seat) -> u32 {
        let share = u64::from(position.player(seat).gold()) * 1_000 / u64::from(self.target(seat));
        share.try_into().unwrap_or(u32::MAX)
    }

    fn snapshot(&self, position: &Position) -> WithTerms<Snapshot> {
        WithTerms { fixed: Snapshot::of(self, position), terms: self.pursuer_terms(position) }
    }

    fn restore(&self, snapshot: WithTerms<Snapshot>) -> Result<Position, Cause> {
        let pursuer = self.read_pursuer(snapshot.terms)?;
        let position = Position { pursuer, ..snapshot.fixed.unpack(self)? };
        self.validate(&position)?;
        Ok(position)
    }
}
