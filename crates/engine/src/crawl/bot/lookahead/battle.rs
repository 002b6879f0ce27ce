//! A fight at one place, followed through every card and every fall of the dice.

use super::deadline::Deadline;
use super::outlook::Outlook;
use crate::crawl::bot::estimate::{Curve, Ground, HORIZON, Hunter, Kit, is_guarded};
use crate::crawl::bot::fight::Fight;
use crate::crawl::map::{START, Space};
use crate::crawl::tables::{Ability, Card, Monster, Prize, Supply, Trap, Weapon};

/// Monsters in a deck are taken to be alike if their odds are the same to this many parts.
/// Sevenths lie near most of the chances that two dice give.
const ODDS_PARTS: f32 = 7.;

/// How a fight is met. Against a card that is face down, a blow by hand leaves open whatever may
/// be chosen once it is turned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tactic {
    Blow(Weapon),
    Entrance,
}

impl Tactic {
    pub const HAND: Self = Self::Blow(Weapon::Hand);

    const fn supply(self) -> Option<Supply> {
        match self {
            Self::Blow(weapon) => weapon.supply(),
            Self::Entrance => Some(Supply::Entrancement),
        }
    }
}

/// What became of the pawn after a miss.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mishap {
    None,
    Retreated,
    Routed,
}

/// The supply spent, what befell the pawn, and the odds of another blow.
type Miss = (Option<Supply>, Mishap, [f32; 2]);

pub(super) struct Battle<'a> {
    outlook: &'a Outlook<'a>,
    site: Space,
    /// The hunter on arrival.
    hunter: Hunter,
    /// The rivals' deadline if the place is emptied.
    taken: Deadline,
    /// The hunter sent back to Start, and the deadline with all their gold left here.
    routed: Option<(Hunter, Deadline)>,
    travel: f32,
    misses: Vec<(Miss, f32)>,
    /// What follows a win, by the supply spent.
    won: Vec<(Option<Supply>, Curve)>,
}

impl<'a> Battle<'a> {
    pub fn new(outlook: &'a Outlook<'a>, hunter: Hunter, travel: f32) -> Self {
        let (site, misses, won) = (hunter.kit.player.at, Vec::new(), Vec::new());
        let taken = outlook.deadline(&|ground| ground.empty(site));
        Self { outlook, site, hunter, taken, routed: None, travel, misses, won }
    }

    /// The worth of coming to this fight with a tactic in mind.
    pub fn worth(&mut self, tactic: Tactic) -> f32 {
        let (Outlook { survey, study, .. }, site) = (self.outlook, self.site);
        let cards = survey.cards(site);
        let mut worth = 0.;
        if is_guarded(survey.game, survey.view, site) {
            for copies in cards.chunk_by(|one, other| one == other) {
                worth += copies.len() as f32 / cards.len() as f32 * self.against(copies[0], tactic);
            }
        } else {
            worth = self.win(tactic.supply(), 0.);
        }
        if self.travel < 1.5 {
            return worth;
        }
        let crowding = study.hunt.contests[survey.seat.index()].crowding(site.index(), self.travel);
        let beaten = study.deadline.worth(&self.after_taking(self.hunter.kit), self.travel);
        beaten + (worth - beaten) / crowding
    }

    fn against(&mut self, card: Card, tactic: Tactic) -> f32 {
        let (survey, spent) = (&self.outlook.survey, tactic.supply());
        let player = self.hunter.kit.player;
        match card {
            Card::Trap(trap @ Trap::AntiMagic) if !player.traits().ignores(trap) => {
                let held = &mut survey.view.prizes(survey.seat).filter(|it| it.magic().is_none());
                let mut kit = Kit::new(&survey.game.deck, player, held);
                kit.player.mix = [0; 3];
                let kit = kit.plus(Some(Supply::Missile), player.supply(Supply::Missile) as i8);
                self.judge(&self.after_winning(kit), 0.)
            }
            Card::Trap(trap) => {
                let Fight { turns, routed, .. } = survey.fighter.trapped(trap);
                (1. - routed) * self.win(spent, turns)
                    + self.miss(routed, (spent, Mishap::Routed, [1.; 2]))
            }
            Card::Monster(monster) => {
                let mut best = self.strike(monster, tactic);
                let late = [Weapon::Unarmed, Weapon::CombatSong]
                    .into_iter()
                    .filter(|&it| player.can_use(it));
                let charm = (player.supply(Supply::Entrancement) > 0).then_some(Tactic::Entrance);
                for other in late.map(Tactic::Blow).chain(charm).filter(|_| tactic == Tactic::HAND)
                {
                    best = best.max(self.strike(monster, other));
                }
                best
            }
        }
    }

    /// The worth of just this tactic.
    fn strike(&mut self, monster: Monster, tactic: Tactic) -> f32 {
        let (survey, spent) = (&self.outlook.survey, tactic.supply());
        let is_stealthy = self.site != survey.fighter.player.mark || self.travel > 1.5;
        let Fight { win, dropped, routed, .. } = match tactic {
            Tactic::Blow(weapon) => survey.fighter.attempt(monster, weapon, is_stealthy),
            Tactic::Entrance => Fight::NONE,
        };
        let mut odds =
            self.hunter.kit.odds(&survey.game.deck, &mut Some(Card::Monster(monster)).into_iter());
        if survey.view.pile(self.site).top().is_none() {
            odds = odds.map(|hit| (hit * ODDS_PARTS).round() / ODDS_PARTS);
        }
        win * self.win(spent, 0.)
            + self.miss(1. - win - dropped - routed, (spent, Mishap::None, odds))
            + self.miss(dropped, (spent, Mishap::Retreated, odds))
            + self.miss(routed, (spent, Mishap::Routed, odds))
    }

    fn judge(&self, curve: &Curve, lost_turns: f32) -> f32 {
        self.taken.worth(curve, self.travel + lost_turns)
    }

    /// The worth of taking all that is here, at the cost of a supply and of some turns.
    fn win(&mut self, spent: Option<Supply>, lost_turns: f32) -> f32 {
        let known = self.won.iter().position(|won| won.0 == spent).unwrap_or_else(|| {
            self.won.push((spent, self.after_winning(self.hunter.kit.plus(spent, -1))));
            self.won.len() - 1
        });
        self.judge(&self.won[known].1, lost_turns)
    }

    /// The average over each prize that the room may hold.
    fn after_winning(&self, kit: Kit) -> Curve {
        let (view, site) = (self.outlook.survey.view, self.site);
        let with_prize = |kit: Kit, prize| kit.with_prize(&self.outlook.survey.game.deck, prize);
        let seen = view.secret_prize(site).map(|card| view.prize(card));
        let laden = view.lying_at(site).chain(seen).fold(kit, with_prize);
        let deck =
            &self.outlook.study.hunt.decks[usize::from(self.outlook.ground().deck[site.index()])];
        if deck.is_empty() {
            return self.after_taking(laden);
        }
        let mut mean = Curve([0.; HORIZON]);
        for &(prize, chance) in deck {
            let curve = self.after_taking(with_prize(laden, prize));
            mean.0.iter_mut().zip(curve.0).for_each(|(sum, by)| *sum += chance * by);
        }
        mean
    }

    /// With this kit, and nothing left here.
    fn after_taking(&self, kit: Kit) -> Curve {
        let Outlook { survey, study, .. } = self.outlook;
        let (mut hunter, mut ground) = (Hunter { kit, ..self.hunter }, *self.outlook.ground());
        if kit.player.sword_bonus() != self.hunter.kit.player.sword_bonus() {
            hunter.weigh_decks(survey.game, survey.view);
            ground = Ground::new(survey.game, survey.view, &study.hunt.decks, &hunter);
        }
        ground.empty(self.site);
        self.outlook.curve(&hunter, &ground, self.travel)
    }

    /// The worth of a miss, times its chance.
    fn miss(&mut self, chance: f32, miss: Miss) -> f32 {
        if chance < 1e-4 {
            return 0.;
        }
        let known = self.misses.iter().position(|known| known.0 == miss).unwrap_or_else(|| {
            let worth = self.after_missing(miss);
            self.misses.push((miss, worth));
            self.misses.len() - 1
        });
        chance * self.misses[known].1
    }

    fn after_missing(&mut self, (spent, mishap, odds): Miss) -> f32 {
        let (outlook, site, at) = (self.outlook, self.site, self.site.index());
        let (survey, mut hunter, mut ground) = (&outlook.survey, self.hunter, *outlook.ground());
        let (before, loss) = (hunter.kit.plus(spent, -1), survey.fighter.losses[0]);
        let mut cheapest = survey.fighter.cheapest(survey.view, survey.seat);
        let is_kept = |prize: &Prize| cheapest.take_if(|it| it == prize).is_none();
        let mut deadline = &outlook.study.deadline;
        let (kit, lost_turns) = match mishap {
            Mishap::None => (before, 0.),
            Mishap::Retreated => {
                let kept = &mut survey.view.prizes(survey.seat).filter(is_kept);
                (Kit::new(&survey.game.deck, before.player, kept), loss.turns / loss.dropped)
            }
            Mishap::Routed => {
                let hoard =
                    |ground: &mut Ground| ground.drop_gold(site, before.player.gold() as f32);
                let routed = || (outlook.arrived(site, START), outlook.deadline(&hoard));
                let routed = self.routed.get_or_insert_with(routed);
                (hunter, deadline) = (routed.0, &routed.1);
                let is_hardy = before.player.traits().has(Ability::Hardy);
                (
                    Kit::new(&survey.game.deck, before.player, &mut None.into_iter()),
                    f32::from(!is_hardy),
                )
            }
        };
        hunter.kit = kit;
        if mishap != Mishap::Routed && kit.player.traits().has(Ability::Thieving) {
            hunter.kit.player.mark = site;
        }
        ground.drop_gold(site, (before.player.gold() - kit.player.gold()) as f32);
        [ground.hits[0][at], ground.hits[1][at]] = odds;
        let turns = self.travel + lost_turns;
        deadline.worth(&outlook.curve(&hunter, &ground, turns), turns)
    }
}
