//! The chance of winning that the hard bot sees in a position, and after any one step.

use super::battle::{BattleEnd, Stroke};
use super::curve::Curve;
use super::deadline::Deadline;
use super::field::{Field, moves_first};
use super::outlook::Outlook;
use super::plans;
use super::sequel::Mishap;
use crate::crawl::bot::supplies;
use crate::crawl::state::{Crawl, Event, Position, Prompt, Roll, Step, Turn};
use crate::{Game, Seat};

/// Judges for one seat, whose rivals stay as they are.
pub(in crate::crawl::bot) struct Appraiser<'a> {
    game: &'a Crawl,
    view: &'a Position,
    seat: Seat,
    field: Field,
}

impl<'a> Appraiser<'a> {
    pub fn new(game: &'a Crawl, view: &'a Position, seat: Seat) -> Self {
        Self { game, view, seat, field: Field::of(game, view, seat) }
    }

    /// Its chance after a step of its own. None for what the estimate does not follow: an ambush,
    /// a choice of supplies or of a prize to drop, or what a Crystal Ball may show.
    pub fn chance_after(&self, step: Step) -> Option<f32> {
        let (view, at) = (self.view, self.view.player(self.seat).at);
        let outlook = || self.outlook(view);
        let fight = |site, stroke| {
            let outlook = outlook();
            if !outlook.has_gold(site) {
                return self.after_move(view, step);
            }
            let mut battle = outlook.battle(site, 0);
            let known = view.pile(site).monster();
            Some(match known {
                Some(monster) => battle.strike(monster, stroke),
                None => battle.worth(stroke),
            })
        };
        match step {
            _ if view.turn.rival.is_some() || view.turn.prompt == Prompt::Ambush => None,
            Step::Gaze(_) | Step::Equip(_) | Step::Regain(_) | Step::Drop(_) => None,
            Step::Attack(weapon) => fight(at, Stroke::Blow(weapon)),
            Step::Entrance => fight(at, Stroke::Entrance),
            Step::Cast(weapon, lair) => fight(lair, Stroke::Blow(weapon)),
            Step::Look(lair) => Some(outlook().best_fight(lair)?.worth),
            Step::Stay if view.turn.prompt == Prompt::Looked => {
                let (lair, outlook) = (view.turn.focus, outlook());
                let missed = BattleEnd::Missed(view.pile(lair).top()?.monster()?, Mishap::None);
                Some(outlook.battle(lair, 0).judge(None, missed))
            }
            Step::Door(_) => {
                let mut trying = *view;
                self.game.apply(&mut trying, step, &mut ()).ok()?;
                let opens = f32::from(view.player(self.seat).traits().door_roll) / 6.;
                let [opened, shut] = [1, 6].map(|face| self.after_move(&trying, Step::Die(face)));
                Some(opens * opened? + (1. - opens) * shut?)
            }
            _ => self.after_move(view, step),
        }
    }

    fn outlook<'b>(&'b self, view: &'b Position) -> Outlook<'b> {
        Outlook::new(self.game, view, self.seat, &self.field)
    }

    /// Takes a step, but holds the turn open where the rules would go on to dice or to a rival.
    fn after_move(&self, before: &Position, step: Step) -> Option<f32> {
        let (mut after, mut events) = (*before, Vec::new());
        self.game.apply(&mut after, step, &mut events).ok()?;
        if after.turn.prompt == Prompt::Regain {
            let regain = supplies::regain(after.player(self.seat))?;
            self.game.apply(&mut after, regain, &mut events).ok()?;
        }
        let mut turn_is_over = false;
        for event in events {
            match event {
                Event::Over(_) => {
                    return Some(f32::from(self.game.winner(&after) == Some(self.seat)));
                }
                Event::Trapped { .. } => return None,
                Event::TurnBegan { .. } | Event::TurnLost { .. } => turn_is_over = true,
                _ => {}
            }
        }
        let at = after.player(self.seat).at;
        let prompt = match after.turn.prompt {
            _ if turn_is_over => Prompt::Move,
            Prompt::Move => return self.by_best_plan(&after),
            Prompt::Engage | Prompt::Weapon | Prompt::DrawMonster | Prompt::Roll(Roll::Attack) => {
                Prompt::Engage
            }
            _ => return None,
        };
        let may_teleport = after.turn.prompt == Prompt::Engage && self.game.is_chamber(at);
        let mut player = *after.player(self.seat);
        if let Step::Cast(_, lair) = step {
            player.at = lair;
        }
        player.lost_turns = before.player(self.seat).lost_turns;
        after.players = before.players;
        after.players[self.seat.index()] = player;
        after.turn = Turn { acted: true, ..Turn::new(self.seat, prompt) };
        if prompt == Prompt::Move {
            return self.by_best_plan(&after);
        }
        self.with_monster(&after, may_teleport)
    }

    /// The chance of one whose move has ended with a monster.
    fn with_monster(&self, view: &Position, may_teleport: bool) -> Option<f32> {
        let at = view.player(self.seat).at;
        let mut outlook = self.outlook(view);
        if let Some(fight) = outlook.best_fight(at) {
            return Some(fight.worth);
        }
        // A monster that guards nothing is only a delay.
        let fighter = &outlook.survey.fighter;
        let leaves = may_teleport && fighter.player.teleport().is_some();
        let toll = fighter.toll(&outlook.survey.cards(at), self.game.map().level(at).into());
        if !leaves {
            outlook.away.iter_mut().for_each(|turns| *turns += toll);
        }
        Some(plans::best(&outlook.plans())?.worth)
    }

    fn by_best_plan(&self, view: &Position) -> Option<f32> {
        Some(plans::best(&self.outlook(view).plans())?.worth)
    }
}

/// When each seat is likely to be home, by its best plan.
fn finishes(game: &Crawl, view: &Position) -> Vec<Curve> {
    let finish = |seat| {
        let field = Field::of(game, view, seat);
        let outlook = Outlook::new(game, view, seat, &field);
        plans::best(&outlook.plans()).map(|plan| outlook.finish(plan).tidied())
    };
    game.seats().map(|seat| finish(seat).unwrap_or_default()).collect()
}

/// Each seat's chance of being home before the others. They sum to nearly 1.
pub(in crate::crawl::bot) fn chances(game: &Crawl, view: &Position) -> Vec<f32> {
    let finishes = finishes(game, view);
    let chance = |seat: Seat| {
        let mut deadline = Deadline::NONE;
        for rival in game.seats().filter(|&rival| rival != seat) {
            deadline.add(&finishes[rival.index()], moves_first(view, rival, seat));
        }
        deadline.chance(&finishes[seat.index()])
    };
    game.seats().map(chance).collect()
}
