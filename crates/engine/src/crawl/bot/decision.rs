//! Answering one prompt.

use super::ambush::Duel;
use super::fight::Fighter;
use super::planner::Planner;
use super::rivals::Rivals;
use super::survey::Survey;
use super::{Reason, easy, loose, supplies};
use crate::crawl::map::Space;
use crate::crawl::state::{Adventurer, Crawl, Position, Prompt, Step};
use crate::crawl::tables::Weapon;
use crate::{Advice, Seat, Skill};

/// A step, and why.
pub(super) type Choice = Advice<Step, Reason>;

/// The turns that an ambush must be expected to gain.
pub(super) const WORTH_AN_AMBUSH: f32 = 0.1;

/// The acting seat, with what it may know.
pub(super) struct Decision<'a> {
    pub game: &'a Crawl,
    pub view: &'a Position,
    pub seat: Seat,
    pub player: &'a Adventurer,
    pub skill: Skill,
    pub rivals: &'a Rivals,
    /// The steps on offer, other than walks.
    pub offered: Vec<Step>,
    /// Where to make for, which the hard bot has chosen already.
    pub goal: Option<Space>,
}

impl<'a> Decision<'a> {
    pub fn new(game: &'a Crawl, view: &'a Position, skill: Skill, rivals: &'a Rivals) -> Self {
        let mut offered = Vec::new();
        game.choices(view, &mut |step| offered.push(step));
        let (seat, player) = (view.acting_seat(), view.acting());
        Self { game, view, seat, player, skill, rivals, offered, goal: None }
    }

    pub fn choose(&self) -> Choice {
        let player = self.player;
        let choice = match self.view.turn.prompt {
            Prompt::Equip => self.offer(supplies::equip(player), Reason::Supplies),
            Prompt::Regain => {
                supplies::regain(player).and_then(|step| self.offer(step, Reason::Supplies))
            }
            Prompt::Drop => {
                let cheapest = self.fighter().cheapest(self.view, self.seat);
                cheapest.and_then(|prize| self.offer(Step::Drop(prize), Reason::Cheapest))
            }
            Prompt::Slide => self.slide(),
            Prompt::Ambush => self.ambush(),
            Prompt::Defend => self.defend(),
            Prompt::Weapon if self.view.turn.rival.is_some() => self.strike_back(),
            Prompt::Weapon => self.fight_here(&self.survey()),
            Prompt::Looked => self.after_look(&self.survey()),
            Prompt::Move | Prompt::Engage | Prompt::Bonus => self.travel(),
            Prompt::Roll(_) | Prompt::DrawMonster | Prompt::DrawPrize | Prompt::Over => None,
        };
        // The first step on offer always ends the move, in whatever way the pawn's space allows.
        let step = self.offered.first().copied().unwrap_or(Step::Stay);
        choice.unwrap_or(Advice { step, reason: Reason::Idle })
    }

    /// This step, if it is legal.
    pub fn legal(&self, step: Step) -> Option<Step> {
        let legal = match step {
            Step::Go(to) => self.game.walks(self.view).to(to).is_some(),
            _ => self.offered.contains(&step),
        };
        legal.then_some(step)
    }

    pub fn offer(&self, step: Step, reason: Reason) -> Option<Choice> {
        self.legal(step).map(|step| Advice { step, reason })
    }

    fn fighter(&self) -> Fighter<'a> {
        Fighter::new(self.game, self.view, self.seat)
    }

    fn survey(&self) -> Survey<'a> {
        Survey::new(self.game, self.view, self.seat, self.skill)
    }

    fn travel(&self) -> Option<Choice> {
        let survey = self.survey();
        if self.view.turn.prompt == Prompt::Engage && self.player.teleport().is_none() {
            return self.fight_here(&survey);
        }
        let goal = self.goal.unwrap_or_else(|| match self.skill {
            Skill::Easy => easy::goal(&survey),
            Skill::Normal | Skill::Hard => Planner::new(&survey, &[]).greedy_goal(),
        });
        let goal = loose::goal(&survey).unwrap_or(goal);
        let onward = self.toward(&survey, goal);
        self.waylay(&survey, goal, onward).or(onward).or_else(|| self.fight_here(&survey))
    }

    /// The chamber from which the rest of the game is shortest, its monster included.
    fn slide(&self) -> Option<Choice> {
        let outcomes = self.game.chambers_below(self.player.at).map(|chamber| {
            let mut landed = *self.view;
            landed.players[self.seat.index()].at = chamber;
            let survey = Survey::new(self.game, &landed, self.seat, self.skill);
            let tour = Planner::new(&survey, &[]).plan();
            let toll = survey.fighter.toll(&survey.cards(chamber), 0.);
            (chamber, tour.goal(), toll - tour.value)
        });
        let (chamber, goal, _) = outcomes.min_by_key(|&(_, _, turns)| (turns * 100.) as u32)?;
        self.offer(Step::Slide(chamber), Reason::ShortCut { goal })
    }

    pub fn duel(&self, rival: Seat) -> Duel<'a> {
        let spite = self.rivals.threat(rival).unwrap_or(match self.skill {
            Skill::Easy => 0.,
            _ => 1. / f32::from(self.view.seat_count - 1),
        });
        Duel::new(self.game, self.view, [self.seat, rival], spite)
    }

    fn ambush(&self) -> Option<Choice> {
        let mut best = (WORTH_AN_AMBUSH, Advice { step: Step::Stay, reason: Reason::Peace });
        for &step in &self.offered {
            if let Step::Ambush(weapon, rival) = step {
                let worth = self.duel(rival).ambush(0, weapon);
                if worth > best.0 {
                    let blow = (weapon, self.game.attack(self.view, step)?.percent());
                    best = (worth, Advice { step, reason: Reason::Ambush { rival, blow } });
                }
            }
        }
        Some(best.1)
    }

    fn defend(&self) -> Option<Choice> {
        let (turn, price) = (&self.view.turn, self.fighter().supply_price);
        if -self.duel(turn.seat).ambush(1, turn.weapon) > price {
            self.offer(Step::Entrance, Reason::TooRisky)
        } else {
            self.offer(Step::Stay, Reason::KeepSong)
        }
    }

    fn strike_back(&self) -> Option<Choice> {
        let duel = self.duel(self.view.turn.seat);
        let weapons = Weapon::ALL.into_iter().filter(|&w| self.offered.contains(&Step::Attack(w)));
        self.strike(weapons.min_by_key(|&weapon| (-100. * duel.blow(0, weapon, false).0) as i32)?)
    }
}
