//! The chances in any position: the average over all that the rules may bring until the turn ends.
//! A normal bot makes the choices that are left.

use super::curve::race;
use super::hunt::Hunt;
use super::hunter::Hunter;
use crate::crawl::limits::{LEVELS, MAX_SEATS};
use crate::crawl::state::{Adventurer, Crawl, Position, Prompt, Roll, Step};
use crate::crawl::tables::ways_to_roll;
use crate::{Advisor, Game, Seat, Skill};

type Chances = [f32; MAX_SEATS];

pub(super) fn chances(game: &Crawl, view: &Position) -> Vec<f32> {
    let chances =
        RestOfTurn { game, from: view, hunters: Vec::new(), known: Vec::new() }.chances(view);
    chances[..game.seat_count().into()].iter().map(|chance| chance.clamp(0., 1.)).collect()
}

struct RestOfTurn<'a> {
    game: &'a Crawl,
    from: &'a Position,
    hunters: Vec<(Adventurer, Hunter)>,
    known: Vec<(Position, Chances)>,
}

impl RestOfTurn<'_> {
    fn chances(&mut self, position: &Position) -> Chances {
        // Which monster was slain on the way matters too little to follow each.
        let case = Position { monster_decks: [0; LEVELS], ..*position };
        if let Some(&(_, chances)) = self.known.iter().rev().find(|(other, _)| *other == case) {
            return chances;
        }
        let chances = self.work_out(position);
        self.known.push((case, chances));
        chances
    }

    fn work_out(&mut self, position: &Position) -> Chances {
        let (game, turn) = (self.game, &position.turn);
        let (seat, level) = (turn.seat.index(), game.map().level(turn.focus));
        let next_seat = (seat + 1) % usize::from(game.seat_count());
        let is_later = (position.round, turn.seat) != (self.from.round, self.from.turn.seat);
        let mut mean = Mean::default();
        match turn.prompt {
            Prompt::Over => {
                let mut chances = [0.; MAX_SEATS];
                game.seats()
                    .for_each(|it| chances[it.index()] = f32::from(game.place(position, it) == 1));
                return if game.seat_count() == 1 { chances } else { shared_out(chances, 1.) };
            }
            _ if is_later && !position.pursuer.striking => {
                return self.between_turns(position, seat);
            }
            Prompt::Move if !turn.acted && !game.house_rules().move_by_die => {
                return self.between_turns(position, seat);
            }
            Prompt::Equip | Prompt::Roll(Roll::SpellLimit | Roll::Move) => {
                return self.between_turns(position, seat);
            }
            Prompt::Roll(Roll::Opening) => {
                let runners =
                    game.seats().filter(|it| (turn.contenders | turn.leaders) >> it.0 & 1 != 0);
                runners.for_each(|first| mean.add(1., self.between_turns(position, first.index())));
            }
            // To follow these for every card and prize would take long, and would change little.
            Prompt::Bonus => return self.between_turns(position, next_seat),
            Prompt::Slide => {
                for chamber in game.chambers_below(position.acting().at) {
                    let mut slid = *position;
                    slid.players[seat].jump_to(chamber);
                    mean.add(1., self.between_turns(&slid, next_seat));
                }
            }
            Prompt::Roll(roll) if roll.dice() == 2 && turn.die == 0 => {
                for total in 2..=12 {
                    let dice = [total / 2, total - total / 2].map(Step::Die);
                    mean.add(ways_to_roll(total) as f32, self.after(position, &dice));
                }
            }
            Prompt::Roll(_) => {
                (1..=6).for_each(|face| mean.add(1., self.after(position, &[Step::Die(face)])));
            }
            Prompt::DrawMonster => {
                for card in game.monsters_left(position, level) {
                    mean.add(1., self.after(position, &[Step::Monster(card)]));
                }
            }
            Prompt::DrawPrize => {
                for prize in game.prizes_left(position, level) {
                    mean.add(1., self.after(position, &[Step::Prize(prize)]));
                }
            }
            Prompt::Move
            | Prompt::Looked
            | Prompt::Engage
            | Prompt::Weapon
            | Prompt::Drop
            | Prompt::Regain
            | Prompt::Ambush
            | Prompt::Defend => {
                return self.after(position, &[game.advise(position, Skill::Normal, 0).step]);
            }
        }
        mean.sums.map(|sum| sum / mean.weight)
    }

    fn after(&mut self, position: &Position, steps: &[Step]) -> Chances {
        let mut after = *position;
        match steps.iter().try_for_each(|&step| self.game.apply(&mut after, step, &mut ())) {
            Ok(()) => self.chances(&after),
            Err(_) => self.between_turns(position, position.turn.seat.index()),
        }
    }

    /// One turn changes few of a seat's odds and walks, unless it changes that seat's own sheet.
    fn hunter(&mut self, position: &Position, seat: Seat) -> Hunter {
        let player = position.player(seat);
        let known =
            self.hunters.iter().find(|it| it.1.seat == seat && it.0 == *player).map(|it| it.1);
        known.unwrap_or_else(|| {
            let hunter = Hunter::new(self.game, position, seat);
            self.hunters.push((*player, hunter));
            hunter
        })
    }

    /// The network's answer, for play that goes on with this seat.
    fn between_turns(&mut self, position: &Position, first: usize) -> Chances {
        let game = self.game;
        let hunters = game.seats().map(|seat| self.hunter(position, seat)).collect();
        let curves = Hunt::new(game, position, hunters, first).curves(game);
        let rounds = usize::from(game.last_round() - position.round + 1);
        if game.house_rules().solo.is_some() {
            let is_over = matches!(position.turn.prompt, Prompt::Bonus | Prompt::Slide);
            return [curves[0].by(rounds - usize::from(is_over)); MAX_SEATS];
        }
        let mut chances = race(&curves, first, rounds);
        // If nobody gets home, the largest share of a target wins.
        let mut leads = [0.; MAX_SEATS];
        for seat in game.seats() {
            let share = position.player(seat).gold() as f32 / game.target(seat) as f32 + 0.001;
            leads[seat.index()] = (share * share) * (share * share);
        }
        let leads = shared_out(leads, (1. - chances.iter().sum::<f32>()).max(0.));
        chances.iter_mut().zip(leads).for_each(|(chance, lead)| *chance += lead);
        chances
    }
}

/// A whole, divided in proportion to these weights.
fn shared_out(weights: Chances, whole: f32) -> Chances {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| whole * weight / total)
}

#[derive(Default)]
struct Mean {
    sums: Chances,
    weight: f32,
}

impl Mean {
    fn add(&mut self, weight: f32, chances: Chances) {
        self.sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += weight * chance);
        self.weight += weight;
    }
}
