//! Whether a stored position could have come about. Play keeps true all that is checked here.

mod cards;
mod turn;

use super::player::Adventurer;
use super::position::Position;
use super::pursuit::is_open_to_pursuer;
use super::table::Crawl;
use super::turn::Prompt;
use crate::crawl::limits::{CHASE_LIVES, MAX_LOST_TURNS, PURSUER_REST, SAFE_TURNS};
use crate::crawl::map::{START, Space};
use crate::crawl::tables::{Ability, Trap};
use crate::{Cause, Game, Seat};

impl Crawl {
    pub(crate) fn validate(&self, position: &Position) -> Result<(), Cause> {
        Cause::RoundRange.unless((1..=self.last_round).contains(&position.round))?;
        self.validate_cards(position)?;
        for seat in self.seats() {
            validate_supplies(position.player(seat))?;
            self.validate_pawn(position, seat)?;
        }
        let winners = self.seats().filter(|&seat| self.is_home(position, seat)).count();
        if position.turn.prompt == Prompt::Over {
            let last_turn = position.round == self.last_round
                && (position.turn.seat.0 + 1) % self.seat_count() == position.first.0;
            Cause::OverWithoutEnding.unless(
                winners == 1
                    || (winners == 0
                        && (last_turn
                            || position.pursuer.deaths == CHASE_LIVES
                            || self.is_emptied(position))),
            )?;
        } else {
            Cause::WonWithoutEnding.unless(winners == 0)?;
        }
        Cause::Pursuer.unless(self.pursuer_fits(position))?;
        self.validate_turn(position)
    }

    fn pursuer_fits(&self, position: &Position) -> bool {
        let Some(pursuer) = self.pursuer(position) else { return true };
        let (prompt, player) = (position.turn.prompt, position.acting());
        let may_strike =
            pursuer.at == player.at && pursuer.rest == PURSUER_REST && prompt != Prompt::Over;
        let may_be_slain = prompt == Prompt::Over && !player.has_prizes();
        is_open_to_pursuer(pursuer.at)
            && pursuer.rest <= PURSUER_REST
            && pursuer.deaths < CHASE_LIVES + u8::from(may_be_slain)
            && (may_strike || !pursuer.striking)
    }

    fn validate_pawn(&self, position: &Position, seat: Seat) -> Result<(), Cause> {
        let player = position.player(seat);
        let sharing = position.players().iter().filter(|other| other.at == player.at).count();
        Cause::PawnsShareSpace.unless(sharing == 1 || self.is_shared(player.at))?;
        let entering = seat == position.turn.seat && self.is_entering(position);
        Cause::PawnPastMonster.unless(
            entering || self.is_shared(player.at) || !position.pile(player.at).is_face_down(),
        )?;
        Cause::UnknownSecretDoor
            .unless(u64::from(player.doors) >> self.map().secret_doors().len() == 0)?;
        Cause::TooManyLostTurns.unless(player.lost_turns <= MAX_LOST_TURNS)?;
        let could_be_caged = player.lost_turns > 0
            && !player.traits().ignores(Trap::Cage)
            && self.cards_dealt(player.at) > 0;
        Cause::ImpossibleCage.unless(!player.caged || could_be_caged)?;
        Cause::SafeTooLong
            .unless(player.safe_turns <= SAFE_TURNS * u8::from(self.options().ambush))?;
        validate_mark(position, player, player.mark)
    }
}

fn validate_mark(position: &Position, player: &Adventurer, mark: Space) -> Result<(), Cause> {
    Cause::ThiefMark.unless(
        mark == START
            || (player.traits().has(Ability::Thieving) && position.pile(mark).is_face_up()),
    )
}

fn validate_supplies(player: &Adventurer) -> Result<(), Cause> {
    let traits = player.traits();
    let rolled = player.limit.checked_sub(traits.supply_limit);
    let limit_fits = match rolled {
        _ if !player.is_equipped() => player.at == START,
        Some(1..=6) => traits.has(Ability::RollsLimit),
        Some(0) => !traits.has(Ability::RollsLimit),
        _ => false,
    };
    Cause::SupplyLimit.unless(limit_fits)?;
    let held: u32 = player.mix.iter().map(|&count| u32::from(count)).sum();
    Cause::SupplySurplus.unless(
        held <= player.limit.into()
            && player.mix[traits.supply_kinds()..].iter().all(|&count| count == 0),
    )
}
