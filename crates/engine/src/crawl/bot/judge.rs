//! Reviewing the Crawl.

use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Event, Position, Prompt, Roll, Step, Then};
use crate::review::{Hazard, Judge, Source};
use crate::{Game, Seat};

/// A playout lasts about so many turns, of all seats together, and never under so many rounds.
/// Further on, its two lines would differ more by their luck than by their first move.
const PLAYOUT_TURNS: u16 = 20;
const LEAST_ROUNDS: u16 = 3;

/// Whether the card that is asked for is for one seat's eyes.
fn is_private(position: &Position) -> bool {
    matches!(position.turn.then, Then::Look | Then::Gaze)
}

impl Crawl {
    /// The average gold of the prizes that a room's may be, for all that the table knows.
    pub fn average_prize(&self, position: &Position, room: Space) -> u32 {
        let view = self.view(position, None);
        let left = || self.prizes_left(&view, self.map().level(room));
        left().map(|prize| self.deck.gold(prize)).sum::<u32>() / left().count().max(1) as u32
    }
}

impl Judge for Crawl {
    const PLAYOUT_STEPS: u32 = 110_000;

    fn turn_begun(event: &Event) -> Option<Seat> {
        if let Event::TurnBegan { seat, .. } = *event { Some(seat) } else { None }
    }

    fn known_to(&self, position: &Position, seat: Option<Seat>) -> Option<Position> {
        let is_withheld = seat.is_some_and(|seat| self.knows_more(position, seat));
        (!is_withheld).then(|| self.view(position, seat))
    }

    fn estimate(&self, position: &Position, knower: Option<Seat>) -> Vec<f32> {
        self.chances_seen_by(position, knower)
    }

    fn hazard(&self, position: &Position) -> Option<Hazard<Step>> {
        let level = self.map().level(position.turn.focus);
        let (outcomes, throws) = match position.turn.prompt {
            Prompt::Roll(roll) if position.first_die().is_none() => {
                ((1..=6).map(Step::Die).collect(), roll.dice().into())
            }
            Prompt::DrawMonster if !is_private(position) => {
                (self.monsters_left(position, level).map(Step::Monster).collect(), 1)
            }
            Prompt::DrawPrize if !is_private(position) => {
                (self.prizes_left(position, level).map(Step::Prize).collect(), 1)
            }
            _ => return None,
        };
        Some(Hazard { outcomes, throws })
    }

    fn purpose(position: &Position) -> u8 {
        position.turn.prompt.number()
    }

    fn source(position: &Position) -> Option<Source> {
        let source = match position.turn.prompt {
            Prompt::DrawMonster if !is_private(position) => Source::Card,
            Prompt::DrawPrize if !is_private(position) => Source::Prize,
            Prompt::Drop => Source::Sequel,
            Prompt::Roll(roll) => match roll {
                Roll::Opening => return None,
                _ if position.first_die().is_some() => Source::Sequel,
                Roll::Attack if position.turn.second_blow => Source::Sequel,
                Roll::Losing if position.pursuer.striking => Source::Roll,
                Roll::Losing | Roll::Sword | Roll::Cage | Roll::Ward => Source::Sequel,
                Roll::Attack | Roll::Door | Roll::Move | Roll::SpellLimit => Source::Roll,
            },
            _ => return None,
        };
        Some(source)
    }

    fn is_good_news(&self, before: &Position, event: &Event) -> Option<bool> {
        match *event {
            Event::TriedDoor { opened, .. } => Some(opened),
            Event::Struck { hit: true, .. } | Event::Trapped { ignored: true, .. } => Some(true),
            // A risky miss may yet end in a lucky escape.
            Event::Struck { attack, .. } => (!attack.is_risky).then_some(false),
            Event::Lost { loss, .. } => loss.drops().then_some(false),
            Event::Found { at, prize, .. } if before.turn.prompt == Prompt::DrawPrize => {
                let is_rich = self.deck.gold(prize) > self.average_prize(before, at);
                (is_rich || prize.magic().is_none()).then_some(is_rich)
            }
            _ => None,
        }
    }

    fn is_played_out(&self, from: &Position, now: &Position) -> bool {
        let rounds = (PLAYOUT_TURNS / u16::from(self.seat_count())).max(LEAST_ROUNDS);
        now.round >= from.round + rounds
    }
}
