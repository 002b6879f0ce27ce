//! The sentence that says whose turn it is, and what to do.

use dungeon_engine::crawl::{Ability, Crawl, Position, Prompt, Roll, WARD_NEED};

use super::odds;
use crate::crawl::travel;
use crate::text::{Phrase, phrase, t};

pub fn sentence(game: &Crawl, position: &Position, name: &str) -> String {
    question(game, position).with("name", name).with("count", position.movement_left()).worded()
}

/// Whether that sentence says to tap a space.
pub fn points_at_board(game: &Crawl, position: &Position) -> bool {
    [phrase!("ask-move"), phrase!("ask-fight-or-leave")].contains(&question(game, position))
}

/// The sentence for a shared screen, which must not ask for what a phone has done and not yet sent.
/// A choice stays there while it can be undone, and so does a roll unless the phone `is_linked`.
pub fn for_the_room(game: &Crawl, position: &Position, name: &str, is_linked: bool) -> String {
    match position.prompt() {
        Prompt::Roll(_) if is_linked => sentence(game, position, name),
        Prompt::DrawMonster | Prompt::DrawPrize | Prompt::Over => String::new(),
        _ => t!("tv-ask-move", name = name),
    }
}

fn question(game: &Crawl, position: &Position) -> Phrase {
    let seat = position.acting_seat();
    let player = position.player(seat);
    phrase!(match position.prompt() {
        Prompt::Roll(_) if position.first_die().is_some() => "ask-second-die",
        Prompt::Roll(Roll::Move) => "ask-move-die",
        Prompt::Roll(Roll::Ward) => return phrase!("ask-ward", need = WARD_NEED),
        Prompt::Roll(Roll::Opening) => "ask-opening",
        Prompt::Roll(Roll::SpellLimit) => "ask-spell-limit",
        Prompt::Roll(Roll::Door) => "ask-door",
        Prompt::Roll(Roll::Losing) if game.pursuer(position).is_some_and(|it| it.striking) =>
            "ask-caught",
        Prompt::Roll(Roll::Losing) => "ask-losing",
        Prompt::Roll(Roll::Sword) if player.traits().has(Ability::UsesSwords) => {
            return phrase!("ask-sword", need = position.sword_need().unwrap_or_default());
        }
        Prompt::Roll(Roll::Sword) => "ask-useless-sword",
        Prompt::Roll(Roll::Cage) => "ask-cage",
        Prompt::Roll(Roll::Attack) => return to_hit(game, position),
        Prompt::Equip => "ask-equip",
        Prompt::Move if position.movement_left() == 0 => "ask-move-spent",
        Prompt::Move if position.has_monster(player.at()) => "ask-fight-or-leave",
        Prompt::Move if game.has_target(position, seat) => "ask-go-home",
        Prompt::Move if position.has_acted() => "ask-move-on",
        Prompt::Move if travel::ranged(player).is_some() => "ask-move-or-aim",
        Prompt::Move => "ask-move",
        Prompt::Looked => "ask-looked",
        Prompt::Engage | Prompt::Weapon if position.duel().is_some() => "ask-strike-back",
        Prompt::Engage | Prompt::Weapon => "ask-weapon",
        Prompt::Drop => "ask-drop",
        Prompt::Slide => "ask-slide",
        Prompt::Bonus => "ask-bonus",
        Prompt::Regain => "ask-regain",
        Prompt::Ambush => "ask-ambush",
        Prompt::Defend => "ask-defend",
        Prompt::DrawMonster | Prompt::DrawPrize | Prompt::Over => return Phrase::default(),
    })
}

fn to_hit(game: &Crawl, position: &Position) -> Phrase {
    let attack = game.attack_in_hand(position);
    match attack.and_then(|attack| Some((odds::dice_need(&attack)?, attack.percent()))) {
        Some((need, percent)) => phrase!("ask-attack", need = need, percent = percent),
        None => phrase!("ask-hopeless-attack"),
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Class;
    use dungeon_engine::{Game, Random};

    use super::*;
    use crate::crawl::staged;

    #[test]
    fn the_room_is_asked_for_nothing_that_a_phone_may_have_done_already() {
        let game = staged::table(&[Class::Wizard, Class::Wizard]);
        let (mut position, mut random) = (game.start(), Random::new(1));
        let mut asked = Vec::new();
        while position.prompt() != Prompt::Move {
            let said = [true, false].map(|it| for_the_room(&game, &position, "Ann", it));
            let (own, plain) = (sentence(&game, &position, "Ann"), t!("tv-ask-move", name = "Ann"));
            match position.prompt() {
                Prompt::Roll(_) => assert_eq!(said, [own, plain]),
                _ => assert_eq!(said, [plain.clone(), plain]),
            }
            asked.push(position.prompt());
            let step = game.random_step(&position, &mut random).unwrap();
            game.apply(&mut position, step, &mut ()).unwrap();
        }
        assert!(asked.ends_with(&[Prompt::Roll(Roll::SpellLimit), Prompt::Equip]));
    }
}
