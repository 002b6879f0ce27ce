//! The table as the hard bot sees it, ready to judge anything that might happen next.

use super::field::Field;
use super::ground::Ground;
use super::kit::Kit;
use crate::crawl::bot::journey::Traveller;
use crate::crawl::bot::sheet::{PerSite, most};
use crate::crawl::bot::survey::Survey;
use crate::crawl::limits::{LEVELS, SITES};
use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position, Prompt};
use crate::crawl::tables::Prize;
use crate::{Seat, Skill};

pub(super) struct Outlook<'a> {
    pub seat: Seat,
    pub survey: Survey<'a>,
    pub ground: Ground<'a>,
    pub field: &'a Field,
    /// The turns to each site from the pawn, and from Start as the dungeon now stands.
    pub away: PerSite,
    pub from_start: PerSite,
    pub kit: Kit,
    /// The kit without its cheapest prize.
    pub lighter: Kit,
    /// Each level's prizes that differ in gold or magic, with their chances.
    pub decks: [Vec<(Prize, f32)>; LEVELS],
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a Crawl, view: &'a Position, seat: Seat, field: &'a Field) -> Self {
        let survey = Survey::of_ways(game, view, seat, Skill::Hard);
        let (fighter, player) = (&survey.fighter, &survey.fighter.player);
        let outward =
            Traveller::new(game, view, fighter).journeys(game, Space::START, player.allowance());
        let bonus_move = view.turn.prompt == Prompt::Bonus && view.acting_seat() == seat;
        let (mut away, mut from_start) = ([0.; SITES], [0.; SITES]);
        for site in game.sites() {
            let barred = (site != player.at && !game.has_room(view, site))
                || (bonus_move && view.has_monster(site));
            let soonest = if barred { 2. } else { 0. };
            away[site.index()] = most(survey.journeys.turns(site), soonest) + survey.delay;
            from_start[site.index()] = if site == Space::START { 0. } else { outward.turns(site) };
        }
        let mut cheapest = fighter.cheapest(view, seat);
        let mut kept =
            view.prizes(seat).filter(|&prize| cheapest.take_if(|c| *c == prize).is_none());
        Self {
            seat,
            ground: Ground::new(game, view, fighter),
            field,
            away,
            from_start,
            kit: Kit::new(fighter, &mut view.prizes(seat)),
            lighter: Kit::new(fighter, &mut kept),
            decks: std::array::from_fn(|deck| kinds(&mut game.prizes_left(view, deck as u8 + 1))),
            survey,
        }
    }
}

fn kinds(prizes: &mut dyn Iterator<Item = Prize>) -> Vec<(Prize, f32)> {
    let (mut kinds, mut count) = (Vec::<(Prize, f32)>::with_capacity(16), 0.);
    for prize in prizes {
        count += 1.;
        match kinds.last_mut() {
            Some((kind, copies))
                if (kind.gold(), kind.magic()) == (prize.gold(), prize.magic()) =>
            {
                *copies += 1.;
            }
            _ => kinds.push((prize, 1.)),
        }
    }
    kinds.iter_mut().for_each(|(_, copies)| *copies /= count);
    kinds
}
