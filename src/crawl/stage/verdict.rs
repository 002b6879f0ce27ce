//! The words beside the card.

use dungeon_engine::crawl::{Card, Crawl, Position};

use super::scene::{Act, Exhibit, Scene};
use crate::crawl::text::rules::Rule;
use crate::crawl::text::{capital, odds};
use crate::text::t;

/// How the roll stands, in a few large words.
pub fn headline(Scene { subject, act, attack, .. }: Scene) -> Option<String> {
    Some(match act {
        Act::Turned | Act::Taken => return None,
        Act::Rolling => capital(odds::odds(&attack?)),
        Act::Struck { dice: [one, other], hit } => {
            t!("encounter-struck", one = one, other = other, hit = hit)
        }
        Act::Slain | Act::Robbed => t!("encounter-hit"),
        Act::Losing if matches!(subject, Exhibit::Rival(_)) => t!("encounter-is-hit"),
        Act::Losing => attack.map(|_| t!("encounter-missed"))?,
        Act::Lost(loss) => odds::loss(loss),
        Act::Beaten => t!("cry-beaten"),
    })
}

/// Where the number comes from, or what the card does.
pub fn small_print(game: &Crawl, position: &Position, scene: Scene) -> Option<String> {
    let striker = position.duel().map_or(scene.seat, |(striker, _)| striker);
    match (scene.attack, scene.subject) {
        (Some(attack), _) => Some(odds::why(&attack, game.class(striker))),
        (_, Exhibit::Card(Card::Trap(trap))) => Some(Rule::of_trap(trap).text.worded()),
        (_, Exhibit::Prize(prize)) => prize.magic().map(|_| Rule::of_prize(prize).text.worded()),
        _ => None,
    }
}

/// What is stamped across the card.
pub fn stamp(act: Act) -> Option<String> {
    match act {
        Act::Slain => Some(t!("cry-slain")),
        Act::Robbed => Some(t!("cry-stolen")),
        _ => None,
    }
}
