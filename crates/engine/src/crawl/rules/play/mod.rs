//! What each step does. A method that cannot refuse takes for granted that its step is on offer.

mod ambush;
mod chase;
mod fight;
mod looking;
mod loot;
mod losing;
mod movement;
mod traps;
mod turns;

use crate::crawl::state::{Adventurer, Crawl, Event, Position, Prompt, Roll, Step, Then};
use crate::crawl::tables::{Card, Supply};
use crate::{Events, Refusal, Seat};

/// A position while a step is being applied to it.
pub(super) struct Play<'a> {
    game: &'a Crawl,
    pub position: &'a mut Position,
    events: Option<&'a mut dyn Events<Event>>,
}

impl<'a> Play<'a> {
    pub fn new(
        game: &'a Crawl,
        position: &'a mut Position,
        events: Option<&'a mut dyn Events<Event>>,
    ) -> Self {
        Self { game, position, events }
    }

    #[inline]
    fn emit(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.emit(event);
        }
    }

    fn ask(&mut self, prompt: Prompt) {
        self.position.turn.prompt = prompt;
    }

    /// The acting seat. It can change with the prompt.
    fn seat(&self) -> Seat {
        self.position.turn.acting()
    }

    fn player(&self) -> &Adventurer {
        self.position.acting()
    }

    fn player_mut(&mut self) -> &mut Adventurer {
        let seat = self.seat();
        &mut self.position.players[seat.index()]
    }

    fn spend(&mut self, supply: Option<Supply>) {
        if let Some(supply) = supply
            && let Some(slot) = self.player().slot(supply)
        {
            self.player_mut().mix[slot] -= 1;
            self.emit(Event::Spent { seat: self.seat(), supply });
        }
    }

    /// Answers every question that has only one answer, so that nobody is asked it.
    #[inline]
    pub fn answer_the_obvious(&mut self) {
        while self.position.turn.prompt.is_choice()
            && !self.game.can_walk(self.position)
            && let Some(step) = self.game.only_choice(self.position)
        {
            self.perform(step);
        }
    }

    /// Any step but a walk, a die or a card.
    pub fn perform(&mut self, step: Step) {
        match step {
            Step::Stay => match self.position.turn.prompt {
                Prompt::Move => self.end_move(),
                Prompt::Looked => self.collect(Then::EndTurn),
                Prompt::Ambush => self.rest(),
                Prompt::Defend => self.spring_ambush(),
                _ => self.end_turn(),
            },
            Step::Equip(mix) => self.equip(mix),
            Step::Door(to) => self.approach_door(to),
            Step::Attack(weapon) => self.attack(weapon),
            Step::Cast(weapon, at) => self.engage(at, weapon),
            Step::Teleport(to) => self.teleport(to),
            Step::Look(at) => self.begin_look(at, Then::Look),
            Step::Gaze(at) => self.begin_look(at, Then::Gaze),
            Step::Entrance => self.entrance(),
            Step::Drop(prize) => self.drop_one(prize),
            Step::Slide(to) => self.slide(to),
            Step::Regain(supply) => self.regain(supply),
            Step::Ambush(weapon, rival) => self.ambush(weapon, rival),
            Step::Go(_) | Step::Die(_) | Step::Monster(_) | Step::Prize(_) => {}
        }
    }

    pub fn die(&mut self, roll: Roll, face: u8) {
        let earlier = std::mem::take(&mut self.position.turn.die);
        self.emit(Event::Die { seat: self.seat(), roll, face, first: earlier == 0 });
        if earlier == 0 && roll.dice() == 2 {
            self.position.turn.die = face;
            return;
        }
        let dice = [earlier, face];
        match roll {
            Roll::Move => self.roll_move(face),
            Roll::Ward => self.roll_ward(dice),
            Roll::SpellLimit => self.roll_limit(face),
            Roll::Door => self.try_door(face),
            Roll::Cage => self.lock_cage(face),
            Roll::Opening => self.roll_opening(dice),
            Roll::Attack => self.strike(dice),
            Roll::Losing => self.lose(dice),
            Roll::Sword => self.test_sword(dice),
        }
    }

    /// Refuses a card that is not in the deck.
    pub fn draw_monster(&mut self, card: Card) -> Result<(), Refusal> {
        let site = self.position.turn.focus;
        let level = self.game.map().level(site);
        let deck = &mut self.position.monster_decks[usize::from(level - 1)];
        let copies = *deck & self.game.stacks.copies(level, card);
        if copies == 0 {
            return Err(Refusal::NotOnOffer);
        }
        *deck ^= 1 << copies.trailing_zeros();
        if *deck == 0 {
            *deck = self.game.stacks.full(level);
            self.emit(Event::DeckReplaced { level });
        }
        self.position.pile_mut(site).draw(card);
        self.resume();
        Ok(())
    }

    /// Goes on with what was interrupted for a card or for prizes.
    fn resume(&mut self) {
        if self.wins_on_the_spot() {
            return;
        }
        match self.position.turn.then {
            Then::EndTurn => self.end_turn(),
            Then::OfferAmbush if self.game.options().ambush => self.ask(Prompt::Ambush),
            Then::OfferAmbush => self.rest(),
            Then::BonusMove => self.ask(Prompt::Bonus),
            Then::Slide if self.game.chambers_below(self.player().at).next().is_some() => {
                self.ask(Prompt::Slide)
            }
            Then::Slide => self.end_turn(),
            Then::Fight => self.face_card(),
            Then::Look | Then::Gaze => self.look(),
        }
    }
}
