//! The question in hand fits the table.

use super::validate_mark;
use crate::crawl::limits::{MONK_BONUS_MOVES, MOVE_DIE_OFFSET, THIEF_BONUS_MOVES};
use crate::crawl::map::START;
use crate::crawl::state::position::{Place, Position};
use crate::crawl::state::table::Crawl;
use crate::crawl::state::turn::{Prompt, Roll, Then, Turn};
use crate::crawl::tables::{Ability, Magic, PRIZE_CARDS, Trap};
use crate::{Cause, Game};

impl Crawl {
    pub(super) fn validate_turn(&self, position: &Position) -> Result<(), Cause> {
        let turn = &position.turn;
        let pair = matches!(turn.prompt, Prompt::Roll(roll) if roll.dice() == 2);
        Cause::StrayDie.unless(turn.die == 0 || pair)?;
        match turn.prompt {
            Prompt::Over => {
                return Cause::TurnAfterEnd.unless(*turn == Turn::new(turn.seat, Prompt::Over));
            }
            Prompt::Roll(Roll::Opening) => {
                return Cause::OpeningMismatch.unless(self.opening_fits(position));
            }
            _ => {}
        }
        let player = position.player(turn.seat);
        validate_mark(position, player, turn.mark)?;
        // A player who has just lost a fight is still the one whose turn it is.
        let after_loss =
            matches!(turn.prompt, Prompt::Drop | Prompt::DrawPrize | Prompt::Roll(Roll::Sword))
                || turn.striking_back
                || position.pursuer.striking;
        Cause::LostTurnTaken.unless(!player.caged && (player.lost_turns == 0 || after_loss))?;
        let equipped = player.is_equipped()
            || turn.striking_back
            || turn.prompt == Prompt::Roll(Roll::SpellLimit);
        let fits = turn.contenders | turn.leaders | u16::from(turn.best) == 0
            && equipped
            && if position.pursuer.striking {
                caught_fits(position)
            } else if turn.rival.is_some() {
                self.ambush_fits(position)
            } else {
                !turn.striking_back && self.prompt_fits(position)
            };
        Cause::PromptMismatch.unless(fits)
    }

    /// Whether the pawn in play has walked in on a card that is about to be turned.
    pub(super) fn is_entering(&self, position: &Position) -> bool {
        let turn = &position.turn;
        turn.prompt == Prompt::Engage
            || (turn.prompt == Prompt::DrawMonster
                && turn.then == Then::Fight
                && turn.focus == position.acting().at)
    }

    fn opening_fits(&self, position: &Position) -> bool {
        let Turn { seat, die, contenders, leaders, best, .. } = position.turn;
        let mut expected = self.laid_out();
        expected.turn = Turn { seat, die, contenders, leaders, best, ..expected.turn };
        let have_rolled = contenders & ((1 << seat.0) - 1);
        *position == expected
            && contenders >> self.seat_count() == 0
            && contenders.count_ones() >= 2
            && contenders >> seat.0 & 1 != 0
            && leaders & !have_rolled == 0
            && if have_rolled == 0 { best == 0 } else { leaders != 0 && best >= 2 }
    }

    fn prompt_fits(&self, position: &Position) -> bool {
        let (turn, player) = (&position.turn, position.acting());
        let (traits, pile) = (player.traits(), position.pile(turn.focus));
        let (here, with_monster) = (turn.focus == player.at, position.has_monster(player.at));
        let beside = self.is_next_to(player, turn.focus);
        let by_die = self.house_rules.move_by_die;
        let farthest = player.allowance() + if by_die { 6 - MOVE_DIE_OFFSET } else { 0 };
        let can_move = turn.left <= farthest && !turn.halted;
        let in_reach = player.traits().wields(turn.weapon)
            && if turn.weapon.is_ranged() {
                beside && self.has_room(position, turn.focus)
            } else {
                here
            };
        let sprung = |trap: Trap| {
            here && !player.traits().ignores(trap)
                && !pile.is_face_up()
                && pile.count() < self.cards_dealt(player.at)
        };
        let missed = here && pile.is_face_up() && !traits.misses_safely(turn.weapon);
        let beaten = missed || sprung(Trap::Fireball);
        let gazing = turn.then == Then::Gaze
            && player.has(Magic::CrystalBall)
            && position.unopened.contains(turn.focus)
            && !pile.prize_seen_by(turn.seat);
        match turn.prompt {
            Prompt::Roll(Roll::Move) => by_die && can_move && !turn.acted,
            Prompt::Roll(Roll::Ward) => traits.wards_off_trap() && sprung(Trap::Fireball),
            Prompt::Roll(Roll::SpellLimit) => {
                traits.has(Ability::RollsLimit) && !player.is_equipped() && can_move
            }
            Prompt::Equip => {
                player.limit > 0 && player.supply_count() == 0 && player.at == START && can_move
            }
            Prompt::Move => can_move,
            Prompt::Roll(Roll::Door) => {
                can_move
                    && turn.left > 0
                    && !beside
                    && self.routes.step(player.at, turn.focus).is_some()
            }
            Prompt::Looked => can_move && beside && pile.card_seen_by(turn.seat),
            Prompt::Engage => with_monster,
            Prompt::Weapon => here && pile.is_face_up(),
            Prompt::Roll(Roll::Attack) => in_reach && pile.is_face_up(),
            Prompt::Roll(Roll::Losing) => beaten,
            Prompt::Drop => beaten && drop_fits(position),
            Prompt::Roll(Roll::Cage) => sprung(Trap::Cage),
            Prompt::Slide => sprung(Trap::Slide) && self.chambers_below(player.at).next().is_some(),
            Prompt::Bonus => bonus_fits(position),
            Prompt::Regain => {
                player.supply_count() < player.limit
                    && (player.at == START || traits.has(Ability::RestsAnywhere))
                    && !with_monster
            }
            Prompt::Ambush => self.options().ambush && !with_monster,
            Prompt::DrawMonster => {
                pile.count() > 0
                    && pile.top().is_none()
                    && match turn.then {
                        Then::Fight => in_reach,
                        Then::Look => can_move && beside && player.has(Magic::Medallion),
                        _ => gazing,
                    }
            }
            Prompt::DrawPrize if turn.then == Then::Gaze => {
                gazing && pile.prize_seers() == 0 && !position.card_is_news(turn.focus, turn.seat)
            }
            Prompt::DrawPrize | Prompt::Roll(Roll::Sword) => {
                let may_follow = match turn.then {
                    Then::EndTurn => !with_monster,
                    Then::OfferAmbush => !with_monster && player.lost_turns == 0,
                    Then::BonusMove => bonus_fits(position) && player.lost_turns == 0,
                    Then::Slide => sprung(Trap::Slide) && player.lost_turns == 0,
                    Then::Fight | Then::Look | Then::Gaze => false,
                };
                may_follow && find_fits(position)
            }
            Prompt::Defend | Prompt::Roll(Roll::Opening) | Prompt::Over => false,
        }
    }

    fn ambush_fits(&self, position: &Position) -> bool {
        let turn = &position.turn;
        let (Some(rival), Some((striker, _))) = (turn.rival, turn.duel()) else {
            return false;
        };
        let (striker, back) = (position.player(striker), turn.striking_back);
        let at_blows = self.can_come_to_blows(position, turn.seat, rival)
            && striker.traits().wields(turn.weapon)
            && !(back && turn.weapon.is_ranged());
        let moving_on = rival != turn.seat
            && self.options().ambush
            && position.player(turn.seat).traits().has(Ability::Ambushes)
            && striker.traits().has(Ability::StrikesTwice);
        match turn.prompt {
            Prompt::Defend => at_blows && !back && striker.can_use(turn.weapon),
            Prompt::Weapon => at_blows && back,
            Prompt::Roll(Roll::Attack | Roll::Losing) => at_blows,
            Prompt::Drop => at_blows && drop_fits(position),
            Prompt::Bonus => moving_on && bonus_fits(position),
            Prompt::DrawPrize | Prompt::Roll(Roll::Sword) => {
                moving_on
                    && turn.then == Then::EndTurn
                    && !position.has_monster(striker.at)
                    && find_fits(position)
            }
            _ => false,
        }
    }
}

fn caught_fits(position: &Position) -> bool {
    let Turn { seat, prompt, die, left, mark, .. } = position.turn;
    position.turn == Turn { die, left, mark, ..Turn::new(seat, prompt) }
        && (prompt == Prompt::Roll(Roll::Losing) || (prompt == Prompt::Drop && drop_fits(position)))
}

fn drop_fits(position: &Position) -> bool {
    position.acting().has_prizes() && (1..=2).contains(&position.turn.left)
}

fn bonus_fits(position: &Position) -> bool {
    let (traits, left) = (position.acting().traits(), position.turn.left);
    (traits.has(Ability::Thieving) && left == THIEF_BONUS_MOVES)
        || (traits.has(Ability::StrikesTwice) && left == MONK_BONUS_MOVES)
}

/// The acting pawn stands on the prize that is being drawn, or on the sword that is being tested.
fn find_fits(position: &Position) -> bool {
    let (turn, at) = (&position.turn, position.acting().at);
    let sword = usize::from(turn.sword);
    turn.focus == at
        && if turn.prompt == Prompt::DrawPrize {
            position.unopened.contains(at) && position.pile(at).prize_seers() == 0
        } else {
            PRIZE_CARDS[sword].sword & !position.keen_swords != 0
                && position.places[sword] == Place::lying(at)
                && !position.unopened.contains(at)
        }
}
