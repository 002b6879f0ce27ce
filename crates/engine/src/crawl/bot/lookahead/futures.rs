//! All that may come of one plan, spelt out.

use super::battle::{Battle, BattleEnd, Stroke, mishaps};
use super::curve::Curve;
use super::outlook::Outlook;
use super::plans::{Intent, WON};
use super::sequel::Sequel;
use crate::crawl::map::Space;
use crate::crawl::tables::{Card, Supply, TraitSet};

impl<'a> Outlook<'a> {
    /// When the game would be won by a plan, counting from now.
    pub fn finish(&'a self, plan: Intent) -> Curve {
        if plan.worth >= WON {
            return Curve::DONE.delayed(1.);
        }
        let (place, sequels) = if plan.goal == Space::START {
            let arrived = Sequel::plain(self.kit_at(plan.goal, plan.rests));
            (self.place(plan.goal, self.turns_to_refill(plan.rests)), vec![(1., arrived)])
        } else {
            let mut battle = self.battle(plan.goal, plan.rests);
            let sequels = sequels(&mut battle, self.survey.fighter.player.traits(), plan.stroke);
            (battle.place, sequels)
        };
        sequels.iter().fold(Curve::default(), |sum, (chance, sequel)| {
            let delay = place.travel + sequel.lost_turns;
            sum.plus(*chance, &self.foresee(&place, sequel).delayed(delay))
        })
    }
}

/// Each sequel of a fight, with its chance.
fn sequels(battle: &mut Battle, traits: TraitSet, stroke: Stroke) -> Vec<(f32, Sequel)> {
    let (there, cards) = (battle.still_there(), battle.cards.clone());
    let mut sequels = vec![(1. - there, battle.beaten())];
    // The chance of a win, by the supply that it takes.
    let mut wins: Vec<(Option<Supply>, f32)> = Vec::new();
    let mut win = |spent, chance| match wins.iter_mut().find(|(other, _)| *other == spent) {
        Some((_, sum)) => *sum += chance,
        None => wins.push((spent, chance)),
    };
    if cards.is_empty() {
        win(stroke.supply(), there);
    }
    for copies in cards.chunk_by(|one, other| one == other) {
        let share = there * copies.len() as f32 / cards.len() as f32;
        match copies[0] {
            Card::Trap(trap) if traits.ignores(trap) => win(stroke.supply(), share),
            Card::Trap(trap) => {
                sequels.push((share, battle.sequel(stroke.supply(), BattleEnd::Trapped(trap))));
            }
            Card::Monster(monster) => {
                let stroke = if stroke == Stroke::HAND { battle.answer(monster).0 } else { stroke };
                let ((hit, loss), spent) = (battle.odds(monster, stroke), stroke.supply());
                win(spent, share * hit);
                sequels.extend(mishaps(loss).map(|(part, mishap)| {
                    (
                        share * (1. - hit) * part,
                        battle.sequel(spent, BattleEnd::Missed(monster, mishap)),
                    )
                }));
            }
        }
    }
    for (spent, chance) in wins {
        if battle.prizes.is_empty() {
            sequels.push((chance, battle.sequel(spent, BattleEnd::Won(None))));
        }
        for &(prize, share) in &battle.prizes {
            sequels.push((chance * share, battle.sequel(spent, BattleEnd::Won(Some(prize)))));
        }
    }
    sequels.retain(|&(chance, _)| chance > 0.);
    sequels
}
