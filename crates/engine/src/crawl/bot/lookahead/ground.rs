//! What each site holds for one adventurer, and how likely a blow is to win it.

use crate::crawl::bot::fight::Fighter;
use crate::crawl::bot::journey::Chart;
use crate::crawl::bot::sheet::{PerSite, most};
use crate::crawl::limits::{LEVELS, SITES};
use crate::crawl::map::Space;
use crate::crawl::state::{Crawl, Position};
use crate::crawl::tables::{Ability, Card, Monster, Prize, Weapon};

/// The turns that a rout costs, roughly.
const ROUT_TURNS: f32 = 10.;
/// Nothing is taken to be less likely than this, so that every siege has a length.
const FAINTEST: f32 = 0.01;

/// The chance of a blow with each weapon.
pub(super) type Blows = [f32; Weapon::ALL.len()];

pub(super) struct Ground<'a> {
    pub chart: Chart<'a>,
    /// The gold at each site, on average, and the part of it that lies face up.
    pub gold: PerSite,
    pub lying: PerSite,
    /// The chance that one blow wins it: with supplies in hand, and without.
    pub armed: PerSite,
    pub bare: PerSite,
    /// The turns that winning it takes after the one of arrival, with supplies.
    pub siege: PerSite,
    /// The turns from it to where the game is won.
    pub home: PerSite,
    /// The turns that a miss costs.
    pub miss: f32,
    /// By monster.
    blows: Vec<Blows>,
}

impl<'a> Ground<'a> {
    pub fn new(game: &'a Crawl, view: &Position, fighter: &Fighter) -> Self {
        let (player, traits) = (&fighter.player, fighter.player.traits());
        let wielded = Weapon::ALL.map(|weapon| player.traits().wields(weapon));
        let blows = |monster| {
            Weapon::ALL.map(|weapon| match wielded[weapon as usize] {
                true => player.attack(monster, Space::START, weapon).chance(),
                false => 0.,
            })
        };
        let loss = fighter.losses[usize::from(traits.has(Ability::Thieving))];
        let risk = loss.turns + 0.3 * loss.dropped + ROUT_TURNS * loss.routed;
        let mut ground = Self {
            chart: Chart::new(game, fighter),
            gold: [0.; SITES],
            lying: [0.; SITES],
            armed: [0.; SITES],
            bare: [0.; SITES],
            siege: [0.; SITES],
            home: [0.; SITES],
            miss: if casts(fighter) { 1. } else { 1. + risk },
            blows: Monster::all().map(blows).collect(),
        };
        ground.survey(game, view, fighter);
        ground
    }

    fn survey(&mut self, game: &Crawl, view: &Position, fighter: &Fighter) {
        let gold = |prize: Prize| match fighter.player.traits().takes(prize) {
            true => prize.gold() as f32,
            false => 0.,
        };
        for (space, prize) in view.lying().filter(|(space, _)| space.index() < SITES) {
            self.lying[space.index()] += gold(prize);
        }
        let levels: [_; LEVELS] = std::array::from_fn(|deck| {
            let level = deck as u8 + 1;
            let (mut sum, mut count) = (0., 0.);
            game.prizes_left(view, level).for_each(|p| (sum, count) = (sum + gold(p), count + 1.));
            (sum / most(count, 1.), self.against(&mut game.monsters_left(view, level)))
        });
        let (from_start, homing) = (self.chart.from(Space::START), homing(game));
        for site in game.sites().skip(1) {
            let (at, pile) = (site.index(), view.pile(site));
            let (mean_prize, unknown) = levels[usize::from(game.map().level(site) - 1)];
            let own_prize = match view.unopened.contains(site) {
                true if pile.prize_seers() == 0 => mean_prize,
                true => view.secret_prize(site).map_or(0., |card| gold(view.prize(card))),
                false => 0.,
            };
            (self.gold[at], self.home[at]) = (self.lying[at] + own_prize, homing * from_start[at]);
            (self.armed[at], self.bare[at]) = match pile.top() {
                _ if !is_guarded(game, view, site) => (1., 1.),
                Some(card) => self.against(&mut Some(card).into_iter()),
                None => unknown,
            };
            self.siege[at] = self.siege_at(self.armed[at]);
        }
        // What lies in a cage is its prisoner's.
        for prisoner in view.players().iter().filter(|player| player.caged) {
            if prisoner.at != fighter.player.at {
                self.gold[prisoner.at.index()] = 0.;
            }
        }
    }

    pub fn blows(&self, monster: Monster) -> &Blows {
        &self.blows[monster.index()]
    }

    /// The turns that go on misses before a blow of this chance lands.
    pub fn siege_at(&self, hit: f32) -> f32 {
        self.miss * (1. / most(hit, FAINTEST) - 1.)
    }

    /// The best chance against one of these cards, with supplies and without.
    fn against(&self, cards: &mut dyn Iterator<Item = Card>) -> (f32, f32) {
        let (mut sums, mut count) = ([0.; Weapon::ALL.len()], 0.);
        for card in cards {
            let blows = card.monster().map_or(&[1.; Weapon::ALL.len()], |foe| self.blows(foe));
            sums.iter_mut().zip(blows).for_each(|(sum, blow)| *sum += blow);
            count += 1.;
        }
        let bare = most(sums[Weapon::Hand as usize], sums[Weapon::Unarmed as usize]);
        (sums.into_iter().fold(0., most) / most(count, 1.), bare / most(count, 1.))
    }
}

/// Whether gold here must be fought for. A chamber's cards guard nothing until one is face up.
pub(super) fn is_guarded(game: &Crawl, view: &Position, site: Space) -> bool {
    view.has_monster(site) && (view.pile(site).is_face_up() || !game.is_chamber(site))
}

/// Whether an adventurer's class fights from the next space.
fn casts(fighter: &Fighter) -> bool {
    Weapon::ALL
        .into_iter()
        .any(|weapon| weapon.is_ranged() && fighter.player.traits().wields(weapon))
}

/// How much the way home counts: all or, with no race home, nothing.
pub(super) fn homing(game: &Crawl) -> f32 {
    f32::from(!game.house_rules().no_race_home)
}
