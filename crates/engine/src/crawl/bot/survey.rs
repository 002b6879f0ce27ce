//! The dungeon as one adventurer weighs it: what each room holds, and what taking it would cost.

use super::fight::{Arms, Fight, Fighter, FirstBlow, Stakes};
use super::journey::{BestWays, Chart, Traveller};
use crate::crawl::limits::{LEVELS, SITES};
use crate::crawl::map::{START, Space};
use crate::crawl::state::{Crawl, Position, Prompt};
use crate::crawl::tables::{Card, Prize};
use crate::{Seat, Skill};

/// The prizes that a room may prove to hold.
#[derive(Default)]
pub(super) struct Purse {
    /// Each amount of gold, with its chance.
    pub amounts: Vec<(f32, f32)>,
    pub mean: f32,
    /// What its magic adds, in gold.
    pub magic: f32,
}

/// The chance that a rival takes a room, and the turn by which they would.
#[derive(Clone, Copy, Default)]
pub(super) struct Claim {
    pub chance: f32,
    pub by: f32,
}

impl Claim {
    /// A rival is in the room already.
    const OCCUPIED: Self = Self { chance: 0.7, by: -9. };

    /// Adds another, which counts only if the earlier of the two fails.
    pub fn add(&mut self, chance: f32, by: f32) {
        let other = Self { chance, by };
        let (first, second) = if by < self.by { (other, *self) } else { (*self, other) };
        let later = (1. - first.chance) * second.chance;
        self.chance = first.chance + later;
        self.by = (first.chance * first.by + later * second.by) / self.chance;
    }
}

/// A room or chamber with something to take.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub site: Space,
    pub level: u8,
    /// The place among the purses of its own prize.
    pub purse: usize,
    /// The gold that lies there face up.
    pub lying: f32,
    /// All its gold, on average.
    pub gold: f32,
    /// What its magic adds, in gold.
    pub magic: f32,
    /// The fight for it without supplies, and with.
    pub fights: [Fight; 2],
    /// The turns to it from the pawn, and from it to Start.
    pub away: f32,
    pub from_home: f32,
    pub claim: Claim,
}

/// All that a plan is made from. It reads only a view, so it holds nothing that is hidden.
pub(super) struct Survey<'a> {
    pub game: &'a Crawl,
    pub view: &'a Position,
    pub seat: Seat,
    pub fighter: Fighter<'a>,
    pub chart: Chart<'a>,
    pub journeys: BestWays,
    pub purses: Vec<Purse>,
    pub prospects: Vec<Prospect>,
    /// The turns that pass before the pawn can move.
    pub delay: f32,
    /// How much the way home counts: all, or with no race home nothing.
    pub homing: f32,
    /// Whether it counts the cards that have left the decks, and seeks out magic prizes.
    expert: bool,
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a Crawl, view: &'a Position, seat: Seat, skill: Skill) -> Self {
        let mut survey = Self::of_ways(game, view, seat, skill);
        if survey.fighter.need > 0. {
            survey.list_prospects(seat);
        }
        survey
    }

    /// A survey of the ways alone, which lists no prospects.
    pub fn of_ways(game: &'a Crawl, view: &'a Position, seat: Seat, skill: Skill) -> Self {
        let fighter = Fighter::new(game, view, seat);
        let (player, turn) = (fighter.player, &view.turn);
        let left = match turn.prompt {
            Prompt::Move | Prompt::Bonus | Prompt::Looked if turn.seat == seat => turn.left,
            Prompt::Engage if turn.seat == seat => 0,
            _ => player.allowance(),
        };
        let mut traveller = Traveller::new(game, view, &fighter);
        if skill == Skill::Easy {
            traveller = traveller.shy_of_doors();
        }
        Self {
            game,
            view,
            seat,
            chart: Chart::new(game, &player),
            journeys: traveller.journeys(game, player.at, left),
            fighter,
            purses: Vec::new(),
            prospects: Vec::with_capacity(SITES),
            delay: player.lost_turns.into(),
            homing: f32::from(!game.house_rules().no_race_home),
            expert: skill == Skill::Hard,
        }
    }

    fn purse(&self, prizes: impl IntoIterator<Item = Prize>) -> Purse {
        let (mut purse, mut count, player) = (Purse::default(), 0., &self.fighter.player);
        for prize in prizes {
            count += 1.;
            let takes = player.traits().takes(&self.game.deck, prize);
            let gold = if takes { self.game.deck.gold(prize) as f32 } else { 0. };
            match purse.amounts.iter_mut().find(|(amount, _)| *amount == gold) {
                Some((_, copies)) => *copies += 1.,
                None => purse.amounts.push((gold, 1.)),
            }
            if self.expert && takes && prize.magic().is_some_and(|magic| !player.has(magic)) {
                purse.magic += self.fighter.magic_worth(prize);
            }
        }
        if count == 0. {
            count = 1.;
            purse.amounts.push((0., 1.));
        }
        for (gold, share) in &mut purse.amounts {
            *share /= count;
            purse.mean += *gold * *share;
        }
        purse.magic /= count;
        purse
    }

    fn list_prospects(&mut self, seat: Seat) {
        let (game, view, player) = (self.game, self.view, self.fighter.player);
        let fresh = game.laid_out();
        let decks = if self.expert { view } else { &fresh };
        // The first purse is empty, and the next six are the levels' decks.
        self.purses.push(self.purse(None));
        for level in 1..=LEVELS as u8 {
            self.purses.push(self.purse(game.prizes_left(decks, level)));
        }
        let mut lying = [(0., 0.); SITES];
        for (space, prize) in view.lying() {
            if let Some((gold, magic)) = lying.get_mut(space.index()) {
                let purse = self.purse(Some(prize));
                (*gold, *magic) = (*gold + purse.mean, *magic + purse.magic);
            }
        }
        // Supplies that have run out can be regained, so the main one is always reckoned with.
        let main_supply = player.traits().main_supply();
        let armed = Arms::those(|w| {
            player.can_use(w) || w.supply() == main_supply && main_supply.is_some()
        });
        let (home, mut untouched) = (self.chart.from(START), [None; LEVELS]);
        for site in game.sites() {
            let (level, pile) = (game.map().level(site), view.pile(site));
            let mut purse = if view.unopened.contains(site) { level.into() } else { 0 };
            if pile.prize_seers() != 0 {
                purse = self.purses.len();
                let prize = view.secret_prize(site).map(|card| view.prize(card));
                self.purses.push(self.purse(prize));
            }
            let (lying, magic) = lying[site.index()];
            let (gold, magic) = (lying + self.purses[purse].mean, magic + self.purses[purse].magic);
            if gold == 0. {
                continue;
            }
            let from_home = home[site.index()];
            let weigh = || {
                let stakes = self.fighter.stakes(gold + magic, from_home);
                let bare = self.opening(site, self.fighter.bare, stakes).0.fight;
                [
                    bare,
                    if main_supply.is_some() {
                        self.opening(site, armed, stakes).0.fight
                    } else {
                        bare
                    },
                ]
            };
            let is_untouched = pile.is_face_down() && pile.top().is_none() && lying == 0.;
            let fights = if is_untouched && purse == usize::from(level) {
                *untouched[usize::from(level - 1)].get_or_insert_with(weigh)
            } else {
                weigh()
            };
            let (mut away, mut claim) = (self.journeys.turns(site), Claim::default());
            let bonus_move = view.turn.prompt == Prompt::Bonus && view.acting_seat() == seat;
            if site != player.at && !game.has_room(view, site) {
                (away, claim) = (away.max(2.), Claim::OCCUPIED);
            } else if bonus_move && view.has_monster(site) {
                away = away.max(2.);
            }
            let away = away + self.delay;
            self.prospects.push(Prospect {
                site,
                level,
                purse,
                lying,
                gold,
                magic,
                fights,
                away,
                from_home,
                claim,
            });
        }
    }

    /// The cards that the top one at a site may be.
    pub fn cards(&self, site: Space) -> Vec<Card> {
        let level = self.game.map().level(site);
        match self.view.pile(site).top() {
            Some(card) => vec![card],
            None if !self.view.has_monster(site) => Vec::new(),
            None if self.expert => self.game.monsters_left(self.view, level).collect(),
            None => self.game.monster_deck(level).to_vec(),
        }
    }

    /// The best way to begin at a site, and whether it starts with a turn's wait for stealth.
    pub fn opening(&self, site: Space, arms: Arms, stakes: Stakes) -> (FirstBlow, bool) {
        let (cards, fighter) = (self.cards(site), &self.fighter);
        let mut stealthy = fighter.best(&cards, arms, stakes, true);
        if site != fighter.player.mark {
            return (stealthy, false);
        }
        stealthy.fight.turns += 1.;
        stealthy.cost += 1.;
        let at_once = fighter.best(&cards, arms, stakes, false);
        if at_once.cost <= stealthy.cost { (at_once, false) } else { (stealthy, true) }
    }

    pub fn prospect(&self, site: Space) -> Option<&Prospect> {
        self.prospects.iter().find(|prospect| prospect.site == site)
    }

    /// The stakes at a site, whether or not it holds anything.
    pub fn stakes(&self, site: Space) -> Stakes {
        let gold = self.prospect(site).map_or(0., |prospect| prospect.gold + prospect.magic);
        self.fighter.stakes(gold, self.chart.from(START)[site.index()])
    }
}
