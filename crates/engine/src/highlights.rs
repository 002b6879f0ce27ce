//! The best moments of a series, found in the games that were played.

use crate::crawl::{self, Crawl, Foe};
use crate::race::{self, Race};
use crate::review::Judge;
use crate::{Actor, Exploit, Highlight, Record, Seat, sort_by_key};

/// A smaller gap, in hundredths of the way, is no comeback.
const LEAST_COMEBACK: u32 = 15;
/// Two dice reach this less than three times in ten.
const LEAST_LONG_SHOT: u8 = 9;

/// A game that has highlights.
pub trait Eventful: Judge {
    /// What a seat has gathered: its gold, or the number of its space.
    fn gains(position: &Self::Position, seat: Seat) -> u32;

    /// Who hit a monster in this event, the lowest roll that would do, and the monster's index.
    fn hit(_event: &Self::Event) -> Option<(Seat, u8, u8)> {
        None
    }
}

impl Eventful for Race {
    fn gains(position: &race::Position, seat: Seat) -> u32 {
        position.space(seat).into()
    }
}

impl Eventful for Crawl {
    fn gains(position: &crawl::Position, seat: Seat) -> u32 {
        position.player(seat).gold()
    }

    fn hit(event: &crawl::Event) -> Option<(Seat, u8, u8)> {
        let crawl::Event::Struck { seat, attack, hit: true, .. } = *event else { return None };
        let Foe::Monster(monster) = attack.foe else { return None };
        Some((seat, attack.lowest_roll(), monster.index() as u8))
    }
}

impl<G: Eventful> Record<G> {
    /// The greatest exploit of each kind in the series so far, or of two as great, the earlier.
    /// Only the known history of this game is searched.
    pub fn highlights(&self) -> Vec<Highlight> {
        let Some(series) = self.series() else { return Vec::new() };
        let mut best = self.earlier_highlights();
        self.find_exploits(&mut |exploit, size, foe, seat, count| {
            if best.iter().any(|it| it.exploit == exploit && it.size >= size) {
                return;
            }
            if let Some(player) = self.party_at(count).players.get(seat.index()) {
                let (game, token, name) = (series.game(), player.token, player.name.clone());
                best.retain(|it| it.exploit != exploit);
                best.push(Highlight { exploit, size, game, token, name, foe });
            }
        });
        sort_by_key(&mut best, |it| it.exploit as u8);
        best
    }

    /// Hands a finished game's series, if it has one, on to this new game. `newcomers` have taken
    /// seats since, and begin with no wins. After a champion, another series begins.
    pub fn continue_series(&mut self, finished: &Self, newcomers: &[Seat]) {
        if let Some(series) = finished.series() {
            self.note_series(series, &finished.highlights(), newcomers);
        }
    }

    /// Reports each exploit with its size, its foe, its seat and the index of its step.
    fn find_exploits(&self, report: &mut dyn FnMut(Exploit, u32, u8, Seat, usize)) {
        let (mut position, mut events) = (self.position_after(0), Vec::new());
        let (winner, mut widest_gap) = (self.game().winner(self.position()), 0);
        // A history may begin in the middle of a turn.
        let mut turn_began = None;
        for index in 0..self.steps().len() {
            events.clear();
            self.replay_step(index, &mut position, &mut events);
            let hits = events.iter().filter_map(G::hit);
            for (seat, roll, foe) in hits.filter(|&(_, roll, _)| roll >= LEAST_LONG_SHOT) {
                report(Exploit::LongShot, roll.into(), foe, seat, index);
            }
            let game = self.game_at(index);
            let is_over = game.actor(&position) == Actor::Nobody;
            if !is_over && events.iter().all(|event| G::turn_begun(event).is_none()) {
                continue;
            }
            let Some(before) = turn_began.replace(position) else { continue };
            let share = |seat| game.progress(&position, seat).min(1_000);
            for seat in game.seats() {
                let (had, has) = (G::gains(&before, seat), G::gains(&position, seat));
                if had != has {
                    let exploit = if has > had { Exploit::Surge } else { Exploit::Setback };
                    report(exploit, has.abs_diff(had), 0, seat, index);
                }
                if let Some(winner) = winner.filter(|winner| winner.0 < game.seat_count()) {
                    widest_gap = widest_gap.max(share(seat).saturating_sub(share(winner)) / 10);
                }
            }
        }
        if let Some(winner) = winner.filter(|_| widest_gap >= LEAST_COMEBACK) {
            report(Exploit::Comeback, widest_gap, 0, winner, self.steps().len());
        }
    }
}
