//! A fight at one place, followed through every card and every fall of the dice.

use super::ground::is_guarded;
use super::kit::Kit;
use super::outlook::Outlook;
use super::place::Stop;
use super::sequel::{Hoard, Mishap, Sequel};
use crate::crawl::bot::fight::Fight;
use crate::crawl::bot::sheet::most;
use crate::crawl::tables::{Ability, Card, Monster, Prize, Supply, Trap, Weapon};

/// How a fight is met. Against a card that is face down, a blow by hand leaves open whatever may
/// be chosen once it is turned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Blow(Weapon),
    Entrance,
}

impl Stroke {
    pub const HAND: Self = Self::Blow(Weapon::Hand);
    /// Those that are chosen after the monster is seen.
    const LATE: [Self; 4] =
        [Self::HAND, Self::Blow(Weapon::Unarmed), Self::Blow(Weapon::CombatSong), Self::Entrance];

    pub const fn supply(self) -> Option<Supply> {
        match self {
            Self::Blow(weapon) => weapon.supply(),
            Self::Entrance => Some(Supply::Entrancement),
        }
    }
}

/// What a fight comes to.
#[derive(Clone, Copy)]
pub(super) enum BattleEnd {
    /// With the room's own prize, if it had one.
    Won(Option<Prize>),
    Trapped(Trap),
    Missed(Monster, Mishap),
}

pub(super) struct Battle<'a> {
    outlook: &'a Outlook<'a>,
    pub place: Stop,
    /// The kit on arrival, and with all that lies there.
    kit: Kit,
    laden: Kit,
    /// The cards that may be met, each as likely as the next.
    pub cards: Vec<Card>,
    pub prizes: Vec<(Prize, f32)>,
    stealthy: bool,
    judged: Vec<(Case, f32)>,
}

/// The supply spent, what befell the pawn, and the chance that another blow would have.
type Case = (Option<Supply>, Mishap, f32);

/// Stands among the chances of another blow for a fight that was won.
const NO_MONSTER: f32 = -1.;

impl<'a> Battle<'a> {
    pub fn new(outlook: &'a Outlook<'a>, place: Stop, kit: Kit) -> Self {
        let (survey, site) = (&outlook.survey, place.site);
        let (game, view, fighter) = (survey.game, survey.view, &survey.fighter);
        let mut laden = kit;
        if outlook.ground.lying[site.index()] > 0. {
            laden = view.lying_at(site).fold(kit, |kit, prize| kit.with_prize(fighter, prize));
        }
        let prizes = if !view.unopened.contains(site) {
            Vec::new()
        } else if view.pile(site).prize_seers() == 0 {
            outlook.decks[usize::from(game.map().level(site) - 1)].clone()
        } else {
            view.secret_prize(site).map(|card| (view.prize(card), 1.)).into_iter().collect()
        };
        let cards = if is_guarded(game, view, site) { survey.cards(site) } else { Vec::new() };
        let stealthy = site != fighter.player.mark || place.travel > 1.5;
        Self { outlook, place, kit, laden, cards, prizes, stealthy, judged: Vec::with_capacity(32) }
    }

    /// The worth of coming to this fight with a stroke in mind.
    pub fn worth(&mut self, stroke: Stroke) -> f32 {
        let mut worth = 0.;
        if self.cards.is_empty() {
            worth = self.won(stroke.supply());
        }
        let (count, mut next) = (self.cards.len(), 0);
        while let Some(&card) = self.cards.get(next) {
            let copies = self.cards[next..].iter().take_while(|&&other| other == card).count();
            next += copies;
            worth += copies as f32 / count as f32 * self.against(card, stroke);
        }
        let there = self.still_there();
        if there < 1. {
            let beaten = self.outlook.judge(&self.place, &self.beaten());
            worth = there * worth + (1. - there) * beaten;
        }
        worth
    }

    /// The chance that no rival has emptied the place by then.
    pub fn still_there(&self) -> f32 {
        let Stop { site, travel, .. } = self.place;
        if travel < 1.5 {
            1.
        } else {
            1. / self.outlook.field.contest.crowding(site.index(), travel)
        }
    }

    /// The sequel of finding the place emptied.
    pub fn beaten(&self) -> Sequel {
        Sequel::plain(self.kit)
    }

    fn against(&mut self, card: Card, stroke: Stroke) -> f32 {
        match card {
            Card::Trap(trap) if self.outlook.survey.fighter.player.traits().ignores(trap) => {
                self.won(stroke.supply())
            }
            Card::Trap(trap) => self.judge(stroke.supply(), BattleEnd::Trapped(trap)),
            Card::Monster(monster) if stroke == Stroke::HAND => self.answer(monster).1,
            Card::Monster(monster) => self.strike(monster, stroke),
        }
    }

    /// The best of the strokes that are chosen once the monster is seen.
    pub fn answer(&mut self, monster: Monster) -> (Stroke, f32) {
        let mut best = (Stroke::HAND, self.strike(monster, Stroke::HAND));
        for &stroke in &Stroke::LATE[1..] {
            let in_hand = match stroke.supply() {
                Some(supply) => self.kit.supply(supply) >= 1.,
                None => self.outlook.survey.fighter.player.can_use(Weapon::Unarmed),
            };
            let helps = stroke == Stroke::Entrance
                || self.odds(monster, stroke).0 > self.odds(monster, Stroke::HAND).0;
            if in_hand && helps {
                let worth = self.strike(monster, stroke);
                if worth > best.1 {
                    best = (stroke, worth);
                }
            }
        }
        best
    }

    /// The worth of just this stroke.
    pub fn strike(&mut self, monster: Monster, stroke: Stroke) -> f32 {
        let (hit, loss) = self.odds(monster, stroke);
        let mut worth = 0.;
        if hit > 0. {
            worth += hit * self.won(stroke.supply());
        }
        for (share, mishap) in mishaps(loss) {
            if share * (1. - hit) > 0. {
                let missed = self.missed(stroke.supply(), monster, mishap);
                worth += share * (1. - hit) * missed;
            }
        }
        worth
    }

    /// The chance that a stroke wins, and the losing table that follows if it does not.
    pub fn odds(&self, monster: Monster, stroke: Stroke) -> (f32, Fight) {
        let (Stroke::Blow(weapon), fighter) = (stroke, &self.outlook.survey.fighter) else {
            return (0., Fight::NONE);
        };
        let (traits, ground) = (fighter.player.traits(), &self.outlook.ground);
        let hit = match self.stealthy {
            true => ground.blows(monster)[weapon as usize],
            false => fighter.attempt(monster, weapon, false).win,
        };
        match traits.misses_safely(weapon) {
            true => (hit, Fight::NONE),
            false => {
                (hit, fighter.losses[usize::from(self.stealthy && traits.has(Ability::Thieving))])
            }
        }
    }

    fn won(&mut self, spent: Option<Supply>) -> f32 {
        self.remembered((spent, Mishap::None, NO_MONSTER), &|battle| {
            if battle.prizes.is_empty() {
                return battle.judge(spent, BattleEnd::Won(None));
            }
            battle.prizes.iter().fold(0., |sum, &(prize, share)| {
                sum + share * battle.judge(spent, BattleEnd::Won(Some(prize)))
            })
        })
    }

    fn missed(&mut self, spent: Option<Supply>, monster: Monster, mishap: Mishap) -> f32 {
        let key = (spent, mishap, self.next_blow(monster, self.kit.plus(spent, -1.)));
        self.remembered(key, &|battle| battle.judge(spent, BattleEnd::Missed(monster, mishap)))
    }

    fn remembered(&mut self, key: Case, judge: &dyn Fn(&Self) -> f32) -> f32 {
        if let Some(&(_, worth)) = self.judged.iter().find(|(other, _)| *other == key) {
            return worth;
        }
        let worth = judge(self);
        self.judged.push((key, worth));
        worth
    }

    fn next_blow(&self, monster: Monster, kit: Kit) -> f32 {
        let rests = self.outlook.survey.fighter.player.traits().has(Ability::RestsAnywhere);
        let blows = Weapon::ALL.into_iter().zip(self.outlook.ground.blows(monster));
        blows
            .filter(|&(weapon, _)| rests || kit.affords(weapon))
            .map(|(_, &hit)| hit)
            .fold(0., most)
    }

    pub fn judge(&self, spent: Option<Supply>, outcome: BattleEnd) -> f32 {
        self.outlook.judge(&self.place, &self.sequel(spent, outcome))
    }

    pub fn sequel(&self, spent: Option<Supply>, outcome: BattleEnd) -> Sequel {
        let (Outlook { survey, ground, .. }, site) = (self.outlook, self.place.site.index());
        let (fighter, laden) = (&survey.fighter, self.laden.plus(spent, -1.));
        let (gold, lying) = (ground.gold[site], ground.lying[site]);
        match outcome {
            BattleEnd::Won(prize) => {
                Sequel::plain(prize.map_or(laden, |prize| laden.with_prize(fighter, prize)))
            }
            BattleEnd::Trapped(trap) => {
                let plain = Sequel::plain(laden.with_gold(gold - lying));
                match trap {
                    Trap::Cage => Sequel { lost_turns: 3.5, ..plain },
                    Trap::Slide => plain,
                    Trap::Fireball => Sequel { lost_turns: 0.5, ..plain },
                    Trap::AntiMagic => {
                        let held = survey.view.prizes(self.outlook.seat);
                        let kit = Kit::new(fighter, &mut held.filter(|p| p.magic().is_none()));
                        Sequel::plain(kit.unsupplied().with_gold(gold))
                    }
                }
            }
            BattleEnd::Missed(monster, mishap) => {
                let (before, loss) = (self.kit.plus(spent, -1.), fighter.losses[0]);
                let (kit, lost_turns) = match mishap {
                    Mishap::Retreated => (self.outlook.lighter, loss.turns / loss.dropped),
                    Mishap::Routed => (Kit::new(fighter, &mut None.into_iter()), 1.),
                    _ => (before, 0.),
                };
                let (hit, dropped) = (self.next_blow(monster, before), before.gold - kit.gold);
                let hoard = Hoard { hit, gold: gold + dropped };
                Sequel { kit: kit.supplied_like(before), lost_turns, mishap, hoard }
            }
        }
    }
}

/// What a roll on the losing table may come to, with the chance of each.
pub(super) fn mishaps(loss: Fight) -> [(f32, Mishap); 3] {
    let unharmed = 1. - loss.dropped - loss.routed;
    [(unharmed, Mishap::None), (loss.dropped, Mishap::Retreated), (loss.routed, Mishap::Routed)]
}
