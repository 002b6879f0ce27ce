//! What each site holds for one adventurer, and how likely a blow is to win it.

use super::hunter::Hunter;
use crate::crawl::bot::sheet::PerSite;
use crate::crawl::limits::{LEVELS, SITES};
use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position};
use crate::crawl::tables::Prize;

/// By level, the prizes left that differ in gold or magic, with their chances. Level 0 has none.
pub(super) type Decks = [Vec<(Prize, f32)>; LEVELS + 1];

pub(super) fn decks(game: &Crawl, view: &Position) -> Decks {
    let mut decks = Decks::default();
    for (level, kinds) in (1..).zip(&mut decks[1..]) {
        let share = 1. / game.prizes_left(view, level).count() as f32;
        for prize in game.prizes_left(view, level) {
            let is_alike = |kind: Prize| {
                (game.deck.gold(kind), kind.magic()) == (game.deck.gold(prize), prize.magic())
            };
            match kinds.last_mut() {
                Some((kind, chance)) if is_alike(*kind) => *chance += share,
                _ => kinds.push((prize, share)),
            }
        }
    }
    decks
}

#[derive(Clone, Copy)]
pub(in crate::crawl::bot) struct Ground {
    /// The gold at each site, on average, and the part of it that has been seen.
    pub gold: PerSite,
    pub seen: PerSite,
    /// The level whose deck holds its prize, or 0.
    pub deck: [u8; SITES],
    /// The chance that one blow wins it: without supplies, and with.
    pub hits: [PerSite; 2],
    /// The gold that lies in corridors.
    pub loose: f32,
}

impl Ground {
    pub fn new(game: &Crawl, view: &Position, decks: &Decks, hunter: &Hunter) -> Self {
        let (kit, traits, zeros) = (&hunter.kit, hunter.kit.player.traits(), [0.; SITES]);
        let mut ground =
            Self { gold: zeros, seen: zeros, deck: [0; SITES], hits: [zeros; 2], loose: 0. };
        let gold_of = |prize| traits.gain(&game.deck, prize) as f32;
        for (space, prize) in view.lying() {
            *ground.seen.get_mut(space.index()).unwrap_or(&mut ground.loose) += gold_of(prize);
        }
        let means: [f32; LEVELS + 1] = decks
            .each_ref()
            .map(|deck| deck.iter().map(|&(prize, chance)| chance * gold_of(prize)).sum());
        for site in game.sites().skip(1) {
            let (at, pile, level) = (site.index(), view.pile(site), game.map().level(site));
            if pile.prize_seers() != 0
                && let Some(card) = view.secret_prize(site)
            {
                ground.seen[at] += gold_of(view.prize(card));
            } else if view.unopened.contains(site) {
                ground.deck[at] = level;
            }
            ground.gold[at] = ground.seen[at] + means[usize::from(ground.deck[at])];
            [ground.hits[0][at], ground.hits[1][at]] = match pile.top() {
                _ if !is_guarded(game, view, site) => [1.; 2],
                Some(card) => kit.odds(&game.deck, &mut Some(card).into_iter()),
                None => hunter.odds[usize::from(level - 1)],
            };
        }
        // What lies in a cage is its prisoner's.
        for prisoner in view.players().iter().filter(|it| it.caged && it.at != kit.player.at) {
            ground.empty(prisoner.at);
        }
        ground
    }

    pub fn drop_gold(&mut self, site: Space, gold: f32) {
        self.gold[site.index()] += gold;
        self.seen[site.index()] += gold;
    }

    pub fn empty(&mut self, site: Space) {
        let at = site.index();
        (self.gold[at], self.seen[at], self.deck[at]) = (0., 0., 0);
    }
}

/// Whether gold here must be fought for. A chamber's cards guard nothing until one is face up.
pub(in crate::crawl::bot) fn is_guarded(game: &Crawl, view: &Position, site: Space) -> bool {
    view.has_monster(site) && (view.pile(site).is_face_up() || !game.is_chamber(site))
}
